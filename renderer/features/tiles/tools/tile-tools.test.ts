import { expect, test } from 'vitest';
import { withCells } from '../../../../core/scene/cells.ts';
import { newGroupLayer, newObjectLayer, newTileLayer } from '../../../../core/scene/defaults.ts';
import { rig } from '../../../kernel/testing/rig.ts';
import { chooseLayer, currentLayer, setLayerFields } from '../../../kernel/view/current.ts';
import { singleStamp } from '../stamp.ts';
import { tileView } from '../view.ts';
import { brushTool } from './brush.ts';
import { eraserTool } from './eraser.ts';

function brush(layers) {
  const editor = rig(brushTool, layers);
  tileView(editor).setState({ stamp: singleStamp(7) });
  return editor;
}

test('a fast stroke leaves no gaps and is one undo step', () => {
  const editor = brush();
  editor.drag([
    [8, 8],
    [808, 8],
    [808, 808],
  ]);
  for (let cell = 0; cell <= 50; cell++) expect([editor.tileAt(cell, 0), editor.tileAt(50, cell)]).toEqual([7, 7]);
  expect(editor.tileAt(51, 0)).toBe(0);
  expect(editor.steps()).toEqual(['Paint']);
});

test('Esc rolls a stroke back, with the layer that it made', () => {
  const editor = brush([newObjectLayer(1, 'Things')]);
  editor.down(8, 8);
  expect(editor.tileAt(0, 0)).toBe(7);
  editor.tools.key('Escape');
  editor.move(40, 8);
  editor.up(40, 8);
  expect(editor.document.getState().project).toBe(editor.original);
  expect(editor.steps()).toEqual([]);
});

test("the brush and its ghost follow the layer's own offset and cell size", () => {
  const editor = brush([{ ...newTileLayer(1, 'Fine'), offset: { x: 4, y: 0 }, cellSize: { width: 8, height: 8 } }]);
  editor.click(21, 9);
  expect(editor.tileAt(2, 1)).toBe(7);
  expect(editor.tools.getState().marks[0]).toMatchObject({
    offset: { x: 4, y: 0 },
    cell: { width: 8 },
    painting: { runs: [{ row: 1, left: 2, right: 3 }] },
  });
});

test('a locked layer that the user chose refuses paint and says why', () => {
  const editor = brush([newTileLayer(1, 'Ground'), { ...newTileLayer(2, 'Roof'), locked: true }]);
  editor.view.setState({ layerIds: [2] });
  editor.click(8, 8);
  expect(editor.steps()).toEqual([]);
  expect(editor.notices.getState().notices[0].title).toBe('The layer "Roof" is locked');
});

const paved = (id, name, more = {}) => ({
  ...newTileLayer(id, name),
  cells: withCells({}, [{ column: 0, row: 0, value: 5 }]),
  ...more,
});
const noticeOf = (editor) => editor.notices.getState().notices[0]?.title;

test.each([
  ['locked', { locked: true }],
  ['hidden', { visible: false }],
])('a highlighted layer that is then %s stays highlighted, and refuses the brush and the eraser', (state, fields) => {
  for (const editor of [brush([paved(2, 'Roof')]), rig(eraserTool, [paved(1, 'Ground'), paved(2, 'Roof')])]) {
    setLayerFields(editor, 'Change', 2, fields);
    editor.click(8, 8);
    expect([currentLayer(editor).layer.name, editor.steps()]).toEqual(['Roof', ['Change']]);
    expect(noticeOf(editor)).toBe(`The layer "Roof" is ${state}`);
  }
});

test.each([
  ['its locked group is highlighted', [3]],
  ['an object layer was chosen after it', [2, 4]],
])('the eraser does not pass a locked layer by when %s', (_, chosen) => {
  const group = { ...newGroupLayer(3, 'House'), locked: true, layers: [paved(2, 'Roof')] };
  const editor = rig(eraserTool, [paved(1, 'Ground'), group, newObjectLayer(4, 'Things')]);
  for (const id of chosen) chooseLayer(editor, id);
  editor.click(8, 8);
  expect([editor.steps(), noticeOf(editor)]).toEqual([[], 'The layer "Roof" is locked']);
});

test('when no tile layer is chosen and all are locked, the brush says that it adds one, and the eraser why it cannot', () => {
  const layers = [paved(1, 'Ground', { locked: true }), newObjectLayer(2, 'Things')];
  const editors = [brush(layers), rig(eraserTool, layers)];
  for (const editor of editors) editor.click(8, 8);
  expect(editors.map(noticeOf)).toEqual(['Added the layer "Tiles"', 'There is no tile layer to erase from']);
});

test('the right button picks a block of tiles, whose holes paint nothing', () => {
  const editor = brush();
  editor.click(8, 8);
  editor.drag(
    [
      [8, 8],
      [24, 8],
    ],
    { button: 'right' },
  );
  expect(tileView(editor).getState().stamp).toEqual({ columns: 2, rows: 1, tiles: [7, 0] });
  editor.click(24, 40);
  editor.click(8, 40);
  expect([editor.tileAt(0, 2), editor.tileAt(1, 2)]).toEqual([7, 0]);
});

test('where the chosen layer is empty, the right button picks the topmost tile in view and its layer', () => {
  const holding = (id, value, more = {}) => ({
    ...newTileLayer(id, `Layer ${id}`),
    cells: withCells({}, [{ column: 0, row: 0, value }]),
    ...more,
  });
  const editor = rig(brushTool, [holding(1, 5), holding(2, 6), holding(3, 8, { visible: false }), holding(4, 0)]);
  editor.click(8, 8, { button: 'right' });
  expect(tileView(editor).getState().stamp.tiles).toEqual([6]);
  expect(editor.view.getState().layerIds).toEqual([2]);
});

test('the eraser clears what it passes, and erasing nothing is no step', () => {
  const editor = rig(eraserTool, [{ ...newTileLayer(1, 'Ground'), cells: { '0,0': new Uint32Array(1024).fill(7) } }]);
  editor.drag([
    [8, 8],
    [40, 8],
  ]);
  editor.click(8, 8);
  expect([0, 1, 2, 3].map((column) => editor.tileAt(column, 0))).toEqual([0, 0, 0, 7]);
  expect(editor.steps()).toEqual(['Erase']);
});

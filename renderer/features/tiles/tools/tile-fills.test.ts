import { expect, test } from 'vitest';
import { gridFromBlocks } from '../../../../core/scene/cells.ts';
import { newTileInfo, newTileLayer } from '../../../../core/scene/defaults.ts';
import { terrainTileset } from '../../../../core/scene/terrain/testing/sets.ts';
import { makeTile, tileIdOf, withoutFlips } from '../../../../core/scene/tile.ts';
import { rig } from '../../../kernel/testing/rig.ts';
import { chooseLayer, editScene } from '../../../kernel/view/current.ts';
import { singleStamp } from '../stamp.ts';
import { tileView } from '../view.ts';
import { brushTool } from './brush.ts';
import { eraserTool } from './eraser.ts';
import { floodFillTool } from './flood-fill.ts';
import { shapeFillTool } from './shape-fill.ts';
import { terrainBrushTool } from './terrain-brush.ts';

const middle = (column, row) => [16 * column + 8, 16 * row + 8];

/** The top left of the layer is given and read as rows of digits, with a dot for no tile. */
function board(tool, rows = ['.'], options = {}) {
  const range = { left: 0, top: 0, right: rows[0].length, bottom: rows.length };
  const cells = gridFromBlocks([{ range, cells: [...rows.join('')].map((sign) => Number(sign) || 0) }]);
  const editor = rig(tool, [{ ...newTileLayer(1, 'Ground'), cells }]);
  tileView(editor).setState(({ tileOptions }) => ({
    stamp: singleStamp(7),
    tileOptions: { ...tileOptions, ...options },
  }));
  const signAt = (column, row) => withoutFlips(editor.tileAt(column, row)) || '.';
  return {
    ...editor,
    sweep: (from, to, more) => editor.drag([middle(...from), middle(...to)], more),
    shows: (wanted) =>
      expect(wanted.map((line, row) => [...line].map((_, column) => signAt(column, row)).join(''))).toEqual(wanted),
  };
}

test('a stamp of many tiles is laid edge to edge along a stroke', () => {
  const editor = board(brushTool);
  tileView(editor).setState({ stamp: { columns: 2, rows: 2, tiles: [1, 2, 3, 4] } });
  editor.sweep([1, 1], [4, 1]);
  editor.shows(['121212.', '343434.', '.......']);
});

test('with Shift a drag draws a straight line, and clicks draw on from each other until it is let go', () => {
  const editor = board(brushTool);
  editor.drag([middle(0, 0), middle(0, 3), middle(3, 0)], { shift: true });
  editor.click(...middle(3, 2), { shift: true });
  editor.click(...middle(0, 2));
  editor.shows(['7777', '...7', '7..7', '....']);
  expect(editor.steps()).toHaveLength(3);
});

test('random mode paints what its ghost showed, by weight', () => {
  const editor = board(shapeFillTool, ['.'], { random: true });
  const tiles = { 0: { ...newTileInfo(), weight: 3 }, 2: { ...newTileInfo(), weight: 0 } };
  editor.document.edit('Add', (project) => ({ ...project, tilesets: [{ ...terrainTileset('edge'), tiles }] }));
  tileView(editor).setState({ stamp: { columns: 4, rows: 1, tiles: [...[0, 1, 2].map((id) => makeTile(1, id)), 0] } });
  editor.down(...middle(0, 0));
  editor.move(...middle(63, 63));
  const [{ painting }] = editor.tools.getState().marks;
  editor.up(...middle(63, 63));
  const everywhere = (read) => Array.from({ length: 4096 }, (_, index) => read(index % 64, index >> 6));
  const share = (id) => everywhere(editor.tileAt).filter((tile) => tile === makeTile(1, id)).length / 4096;
  expect(everywhere(editor.tileAt)).toEqual(everywhere(painting.valueAt));
  expect(share(0)).toBeCloseTo(0.75, 1);
  expect(share(0) + share(1)).toBe(1);
});

test('shape fill draws an ellipse, and with Shift and Alt a square from its middle', () => {
  const round = board(shapeFillTool, ['.'], { shape: 'ellipse' });
  round.sweep([4, 3], [0, 0]);
  round.shows(['.777.', '77777', '77777', '.777.']);
  const square = board(shapeFillTool);
  square.sweep([2, 1], [3, 1], { shift: true, alt: true });
  square.shows(['.777.', '.777.', '.777.', '.....']);
});

test("flood fill stops at other tiles, at corners and at the scene's edge", () => {
  const editor = board(floodFillTool, ['..1.', '.1..', '1...']);
  editor.click(...middle(0, 0));
  editor.shows(['771.', '71..', '1...']);
  editor.click(...middle(9, 9));
  editor.click(-8, -8);
  expect([editor.tileAt(63, 63), editor.tileAt(64, 63), editor.steps()]).toEqual([7, 0, ['Fill', 'Fill']]);
});

test('the eraser has a size, and its right button erases a rectangle', () => {
  const editor = board(eraserTool, ['11111', '11111', '11111'], { size: 2 });
  editor.click(...middle(1, 1));
  editor.sweep([3, 1], [4, 2], { button: 'right' });
  editor.shows(['..111', '..1..', '111..']);
});

function terrainBoard(kind) {
  const editor = board(terrainBrushTool);
  const tileset = terrainTileset(kind);
  editor.document.load({ ...editor.original, tilesets: [tileset] });
  const marksAt = (...cell) =>
    editor.tileAt(...cell) && tileset.terrainSets[0].tiles[tileIdOf(editor.tileAt(...cell))].join('');
  return { ...editor, marksAt };
}

test('the terrain brush paints the nearest corner of a corner set, and Ctrl takes it off', () => {
  const editor = terrainBoard('corner');
  editor.click(30, 18);
  expect([editor.marksAt(1, 0), editor.marksAt(2, 1), editor.marksAt(0, 0)]).toEqual(['00010000', '00000001', 0]);
  editor.click(34, 14, { ctrl: true });
  expect(editor.scene().layers[0].cells).toEqual({});
});

test.each(['corner', 'edge', 'mixed'])(
  'erasing a %s terrain on the wrong layer says so, and a right click finds its layer',
  (kind) => {
    const editor = terrainBoard(kind);
    editor.sweep([2, 2], [4, 2]);
    const painted = editor.scene().layers[0].cells;
    editScene(editor, 'Add layer', (scene) => ({ ...scene, layers: [...scene.layers, newTileLayer(2, 'Things')] }));
    chooseLayer(editor, 2);
    editor.sweep([2, 2], [4, 2], { ctrl: true });
    editor.click(...middle(3, 2), { button: 'right' });
    editor.sweep([2, 2], [4, 2], { ctrl: true });
    expect(editor.notices.getState().notices).toMatchObject([
      { title: expect.stringContaining('on the layer "Things"') },
    ]);
    expect([Object.keys(painted).length, editor.scene().layers[0].cells]).toEqual([1, {}]);
  },
);

test('an edge set follows a fast stroke round a bend with no stub, and a click takes the nearest side', () => {
  const editor = terrainBoard('edge');
  editor.drag([[17, 24], middle(4, 1), middle(4, 5)]);
  expect([0, 1, 2, 4].map((column) => editor.marksAt(column, 1))).toEqual([0, '00100000', '00100010', '00001010']);
  editor.click(17, 24);
  expect([editor.marksAt(0, 1), editor.steps()]).toEqual(['00100000', ['Paint terrain', 'Paint terrain']]);
});

test('a slanted stroke of a blob stays joined', () => {
  const editor = terrainBoard('mixed');
  editor.sweep([0, 0], [1, 1]);
  expect([editor.marksAt(0, 0), editor.marksAt(1, 0), editor.marksAt(1, 1)]).toEqual([
    '00100000',
    '00001010',
    '10000000',
  ]);
});

test('with no terrains the terrain brush says so and paints nothing', () => {
  const editor = board(terrainBrushTool);
  editor.click(8, 8);
  expect([editor.notices.getState().notices[0].title, editor.steps()]).toEqual(['There are no terrains', []]);
});

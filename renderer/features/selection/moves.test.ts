import { expect, test } from 'vitest';
import { cellAt, gridFromBlocks } from '../../../core/scene/cells.ts';
import { newProject, newScene, newTileLayer } from '../../../core/scene/defaults.ts';
import { withoutFlips } from '../../../core/scene/tile.ts';
import { chooseLayer, showScene } from '../../kernel/view/current.ts';
import { windowlessEditor } from '../../shell/testing/windowless.ts';
import { targetCells } from '../tiles/index.ts';
import { followMoves } from './history.ts';
import { selectedPortion, selectRegion } from './selection.ts';

/** The first layer is given and read as rows of digits, with a dot for no tile. `range` is selected. */
function board(rows, range) {
  const whole = { left: 0, top: 0, right: rows[0].length, bottom: rows.length };
  const cells = gridFromBlocks([{ range: whole, cells: [...rows.join('')].map((sign) => Number(sign) || 0) }]);
  const layers = [{ ...newTileLayer(1, 'Ground'), cells }, newTileLayer(2, 'Roof')];
  const scenes = [{ ...newScene(1, 'Yard', whole.right, whole.bottom), layers }, newScene(2, 'Cell', 2, 1)];
  const editor = windowlessEditor(newProject('Test', scenes));
  followMoves(editor);
  chooseLayer(editor, 1);
  editor.tools.choose('selectTiles');
  const { left, top = 0, right, bottom = 1 } = range;
  selectRegion(editor, [{ left: 16 * left, top: 16 * top, right: 16 * right, bottom: 16 * bottom }]);
  const signAt = (column, row) => withoutFlips(cellAt(targetCells(editor).cells, column, row)) || '.';
  const at = (column) => ({ at: { x: 16 * column + 8, y: 8 }, pixel: 1, button: 'left' });
  return Object.assign(editor, {
    rows: () => rows.map((line, row) => [...line].map((_, column) => signAt(column, row)).join('')),
    press: (key, times = 1) => Array.from({ length: times }, () => editor.tools.key(key)),
    drag(from, to, keys) {
      editor.tools.down({ ...at(from), ...keys });
      editor.tools.up({ ...at(to), ...keys });
    },
  });
}

test('five presses of an arrow key equal a drag of five cells, and so do two drags', () => {
  const [pressed, dragged, draggedTwice] = [1, 2, 3].map(() => board(['1.345678'], { left: 0, right: 2 }));
  pressed.press('ArrowRight', 5);
  dragged.drag(0, 5);
  draggedTwice.drag(0, 2);
  draggedTwice.drag(2, 5);
  for (const editor of [pressed, dragged, draggedTwice]) expect(editor.rows()).toEqual(['..345178']);
});

test('a selection moves over itself, copies with Ctrl, and stops at the edge with no tile lost', () => {
  const editor = board(['12....'], { left: 0, right: 2 });
  editor.drag(0, 1);
  expect(editor.rows()).toEqual(['.12...']);
  editor.drag(1, 9, { ctrl: true });
  expect(editor.rows()).toEqual(['.12.12']);
  editor.press('ArrowLeft');
  expect(editor.rows()).toEqual(['.1212.']);
  expect(editor.document.getState().undoSteps.map(({ label }) => label)).toEqual([
    'Move selection',
    'Copy selection',
    'Move selection',
  ]);
});

test('Shift adds to a selection and Alt takes from it, and the keyboard can draw one', () => {
  const editor = board(['12345.'], { left: 0, right: 1 });
  editor.drag(2, 4, { shift: true });
  editor.drag(3, 3, { alt: true });
  editor.press('ArrowRight');
  expect(editor.rows()).toEqual(['.1.3.5']);
  editor.press('Escape');
  for (const key of [
    'Shift+ArrowRight',
    'Ctrl+ArrowLeft',
    'Ctrl+ArrowLeft',
    'Shift+ArrowRight',
    'Shift+ArrowRight',
    'ArrowLeft',
  ])
    editor.press(key);
  expect(editor.rows()).toEqual(['1.3..5']);
});

test('four turns of a selection leave the tiles round it', async () => {
  const editor = board(['444', '123', '555'], { left: 0, right: 3, top: 1, bottom: 2 });
  for (let turn = 0; turn < 4; turn++) await editor.run('selection.turnRight');
  expect(editor.rows()).toEqual(['444', '123', '555']);
});

test('tiles that are selected anew, or erased, are taken as they are seen', async () => {
  const editor = board(['123'], { left: 0, right: 1 });
  editor.press('ArrowRight');
  editor.press('Escape');
  editor.drag(1, 1);
  editor.press('ArrowRight');
  expect(editor.rows()).toEqual(['..1']);
  await editor.run('edit.delete');
  editor.press('ArrowLeft');
  expect(editor.rows()).toEqual(['...']);
});

test('undo and redo of a move take the selection along, and the move can go on from there', async () => {
  const editor = board(['12345'], { left: 0, right: 1 });
  editor.press('ArrowRight', 3);
  const lefts = [];
  for (const id of ['edit.undo', 'edit.undo', 'edit.undo', 'edit.redo']) {
    await editor.run(id);
    lefts.push(selectedPortion(editor).boxes[0].left / 16);
  }
  expect(lefts).toEqual([2, 1, 0, 1]);
  editor.press('ArrowRight', 3);
  expect(editor.rows()).toEqual(['.2341']);
});

test('Paste in place puts tiles on the chosen layer where they were copied, and selects them', async () => {
  const editor = board(['1234'], { left: 1, right: 3 });
  await editor.run('edit.copy');
  chooseLayer(editor, 2);
  editor.tools.choose('select');
  await editor.run('edit.pasteInPlace');
  expect(editor.rows()).toEqual(['.23.']);
  chooseLayer(editor, 1);
  await editor.run('edit.pasteInPlace');
  editor.press('ArrowRight');
  expect(editor.rows()).toEqual(['1223']);
});

test('Paste in place says so when the scene is too small for the tiles', async () => {
  const editor = board(['1234'], { left: 1, right: 3 });
  await editor.run('edit.copy');
  showScene(editor, 2);
  await editor.run('edit.pasteInPlace');
  expect(editor.rows()).toEqual(['.2..']);
  expect(editor.notices.getState().notices[0].title).toBe('Not all of the tiles were pasted');
});

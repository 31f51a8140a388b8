import { expect, test } from 'vitest';
import { HERO, withSheet } from '../../../../core/scene/testing/sprite-sheets.ts';
import { copy } from '../../clipboard/copy.ts';
import { paste } from '../../clipboard/paste.ts';
import { clipboardView } from '../../clipboard/view.ts';
import { selectionView } from '../../selection/index.ts';
import { block, layerOf, objectRig } from '../testing/objects.ts';
import { objectView, setObjectOptions } from '../view.ts';
import { selectTool } from './select.ts';

const WATER = { kind: 'area', area: 8, overpass: false };
const twoBlocks = (more) =>
  objectRig(selectTool, layerOf([block(1, 100, 100, 80, 40), block(2, 303, 105, 40, 40)], more));

test('a click takes the smallest object under the pointer, Alt the next, and Shift adds or removes', () => {
  const editor = objectRig(selectTool, layerOf([block(1, 100, 100, 40, 40), block(2, 0, 0, 500, 500, WATER)]));
  editor.click(120, 120);
  expect(editor.selected()).toEqual([1]);
  editor.click(120, 120, { alt: true });
  expect(editor.selected()).toEqual([2]);
  editor.click(120, 120, { shift: true });
  expect(editor.selected()).toEqual([1, 2]);
  editor.click(300, 300, { shift: true });
  expect(editor.selected()).toEqual([1]);
  editor.click(700, 700);
  expect(editor.selected()).toEqual([]);
  expect(editor.steps()).toEqual([]);
});

test("a click on a spawn's sprite takes the spawn", () => {
  const spawn = { ...block(1, 100, 100, 0, 0, { kind: 'spawn', agent: '' }), shape: { kind: 'point' } };
  const editor = objectRig(selectTool, layerOf([spawn]));
  editor.click(100, 82);
  expect(editor.selected()).toEqual([]);
  editor.document.edit('Add sprite sheet', (project) => withSheet(project, HERO));
  editor.click(100, 82);
  expect(editor.selected()).toEqual([1]);
});

test("a click on a door's badge takes the door, though something smaller lies beneath it", () => {
  const door = block(2, 100, 100, 100, 100, { kind: 'door', open: false, key: '' });
  const editor = objectRig(selectTool, layerOf([block(1, 120, 120, 60, 60), door]));
  editor.click(151, 149);
  expect(editor.selected()).toEqual([2]);
  editor.click(700, 700);
  editor.click(125, 175);
  expect(editor.selected()).toEqual([1]);
});

test('a box takes what it holds or cuts, but not what lies all round it', () => {
  const objects = [block(1, 100, 100, 40, 40), block(2, 180, 0, 10, 400), block(3, 0, 0, 500, 500, WATER)];
  const editor = objectRig(selectTool, layerOf(objects));
  editor.pull(80, 80, 200, 200, { shift: true });
  expect(editor.selected()).toEqual([1, 2]);
});

test.each([{ locked: true }, { visible: false }])('nothing is picked on a layer that is %o', (state) => {
  const editor = twoBlocks(state);
  editor.pull(120, 120, 400, 400);
  expect(editor.selected()).toEqual([]);
  expect(editor.steps()).toEqual([]);
});

test('a drag moves all that is selected in one step, and Esc rolls a drag back', () => {
  const editor = twoBlocks();
  editor.pull(50, 50, 400, 200);
  editor.pull(120, 120, 130, 220);
  expect([editor.box(1), editor.box(2)]).toEqual([
    [110, 200, 190, 240],
    [313, 205, 353, 245],
  ]);
  const moved = editor.scene();
  editor.down(130, 220, { alt: true });
  editor.move(500, 500, { alt: true });
  expect(editor.objects()).toHaveLength(4);
  editor.tools.key('Escape');
  expect(editor.scene()).toBe(moved);
  expect(editor.selected()).toEqual([1, 2]);
  expect(editor.steps()).toEqual(['Move 2 objects']);
});

test('a drag that ends where it began is no undo step', () => {
  const editor = twoBlocks();
  editor.drag([
    [120, 120],
    [200, 200],
    [120, 120],
  ]);
  expect(editor.steps()).toEqual([]);
});

test.each([
  ['another vertex', 'pixel', true, [223, 105]],
  ['a pixel', 'pixel', false, [221, 107]],
  ['half the grid', 'half', false, [224, 104]],
  ['the grid', 'grid', false, [224, 112]],
])('the corner nearest the press snaps to %s', (_, snap, snapToVertices, corner) => {
  const editor = twoBlocks();
  objectView(editor).setState({ snap });
  setObjectOptions(editor, { snapToVertices });
  editor.pull(170, 110, 291.2, 117);
  expect(editor.points(1)[0]).toEqual(corner);
});

test('a corner grip scales from the opposite corner, on an offset layer too', () => {
  const editor = twoBlocks({ offset: { x: 10, y: 20 } });
  editor.click(130, 130);
  editor.pull(196, 166, 216, 206);
  expect(editor.box(1)).toEqual([110, 120, 210, 200]);
  editor.pull(104, 114, 900, 900);
  expect(editor.box(1)).toEqual([209, 199, 210, 200]);
});

test('the knob turns about the middle, and grips then follow the turned sides', () => {
  const editor = twoBlocks();
  editor.click(120, 120);
  editor.pull(140, 76, 240, 123, { shift: true });
  expect(editor.objects()[0].rotation).toBe(90);
  expect(editor.box(1)).toEqual([120, 80, 160, 160]);
  editor.pull(140, 166, 140, 186);
  expect(editor.objects()[0].shape).toEqual({ kind: 'rectangle', width: 100, height: 40 });
  expect(editor.box(1)).toEqual([120, 80, 160, 180]);
});

test('the arrow keys nudge by a pixel, and with Shift by a tile', () => {
  const editor = twoBlocks();
  expect(editor.tools.key('ArrowLeft')).toBe(false);
  editor.click(120, 120);
  editor.tools.key('ArrowLeft');
  editor.tools.key('Shift+ArrowDown');
  expect(editor.points(1)[0]).toEqual([99, 116]);
});

test('a right click selects what is under it and opens the menu there', () => {
  const editor = twoBlocks();
  editor.click(320, 120, { button: 'right' });
  expect(editor.selected()).toEqual([2]);
  expect(selectionView(editor).getState().menuAt).toEqual({ x: 320, y: 120 });
});

test('a drag past the limit of coordinates is refused by name, and changes nothing', () => {
  const editor = twoBlocks();
  editor.pull(120, 120, 9e6, 0);
  expect(editor.notices.getState().notices[0].details[0]).toContain('past the limit of 8,000,000');
  expect(editor.document.getState().project).toBe(editor.original);
});

test('what is cut is pasted round a point, and outlives the removal of its area type', () => {
  const editor = objectRig(selectTool, layerOf([block(1, 0, 0, 40, 20, WATER, 'pond')], { offset: { x: 5, y: 5 } }));
  editor.click(20, 15);
  copy(editor, 'objects', true);
  editor.document.edit('Remove', (project) => ({ ...project, areaTypes: project.areaTypes.slice(0, -1) }));
  for (const middle of [{ x: 200, y: 200 }, null]) paste(editor, clipboardView(editor).getState().copied, middle);
  expect([editor.box(1), editor.box(editor.nth(2))]).toEqual([
    [180, 190, 220, 210],
    [5, 5, 45, 25],
  ]);
  expect(editor.objects().map(({ name, role }) => [name, role.area])).toEqual([
    ['pond', 1],
    ['pond 2', 1],
  ]);
  expect(editor.notices.getState().notices[0].title).toBe('The paste let go of 1 reference');
});

import { expect, test } from 'vitest';
import { newObjectLayer } from '../../../../core/scene/defaults.ts';
import { placedObjects } from '../../../../core/scene/layers.ts';
import { objectOutline } from '../../../../core/scene/placement.ts';
import { rig } from '../../../kernel/testing/rig.ts';
import { circleTool } from './circle.ts';
import { polygonTool } from './polygon.ts';

const TRIANGLE = [
  { x: 100, y: 100 },
  { x: 200, y: 100 },
  { x: 200, y: 180 },
];
const outlines = (editor) => placedObjects(editor.scene().layers).map(objectOutline);

function triangle(layers) {
  const editor = rig(polygonTool, layers);
  for (const { x, y } of TRIANGLE) editor.click(x, y);
  return editor;
}

test.each([
  ['Enter', (editor) => editor.tools.key('Enter')],
  ['a click on the first corner', (editor) => editor.click(103, 102)],
  ['a second click on the last corner', (editor) => editor.click(200, 180)],
  ['a right click', (editor) => editor.click(300, 300, { button: 'right' })],
])('%s finishes a polygon, on a layer made in the same step', (_, finish) => {
  const editor = triangle();
  finish(editor);
  expect(outlines(editor)).toEqual([{ points: TRIANGLE, closed: true, radius: 0 }]);
  expect(editor.objects()[0].role).toEqual({ kind: 'collider' });
  editor.document.undo();
  expect(editor.document.getState().project).toEqual(editor.original);
});

test('a polygon lies where it was drawn on an offset layer', () => {
  const editor = triangle([{ ...newObjectLayer(1, 'Shifted'), offset: { x: 30, y: -7 } }]);
  editor.tools.key('Enter');
  expect(outlines(editor)[0].points).toEqual(TRIANGLE);
});

test('two corners make no polygon, and Esc drops them', () => {
  const editor = triangle();
  editor.tools.key('Backspace');
  editor.tools.key('Enter');
  expect(editor.tools.getState().busy).toBe(true);
  editor.tools.key('Escape');
  expect(editor.tools.getState().busy).toBe(false);
  expect(editor.objects()).toEqual([]);
});

test('a circle is drawn by a drag or by two clicks, and Ctrl snaps it to the grid', () => {
  const editor = rig(circleTool);
  editor.drag([
    [100, 100],
    [130, 140],
  ]);
  editor.click(35, 30, { ctrl: true });
  editor.click(62, 33, { ctrl: true });
  expect(outlines(editor)).toEqual([
    { points: [{ x: 100, y: 100 }], closed: false, radius: 50 },
    { points: [{ x: 32, y: 32 }], closed: false, radius: 32 },
  ]);
});

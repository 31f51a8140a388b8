import { expect, test } from 'vitest';
import { block, layerOf, objectRig } from '../testing/objects.ts';
import { vertexTool } from './vertex.ts';

/** From 100, 100 to 200, 200 on the map, selected. */
function square() {
  const editor = objectRig(vertexTool, layerOf([block(1, 90, 80, 100, 100)], { offset: { x: 10, y: 20 } }));
  editor.click(150, 150);
  return editor;
}

test("dragging a rectangle's corner makes it a polygon, in one step", () => {
  const editor = square();
  editor.pull(202, 201, 252, 231);
  expect(editor.points(1)).toEqual([
    [100, 100],
    [200, 100],
    [250, 230],
    [100, 200],
  ]);
  expect(editor.steps()).toEqual(['Move vertex']);
});

test('a drag from a side inserts a vertex there, and Esc takes it out again', () => {
  const editor = square();
  editor.down(101, 150);
  editor.move(61, 150);
  expect(editor.points(1)).toEqual([
    [100, 100],
    [200, 100],
    [200, 200],
    [100, 200],
    [60, 150],
  ]);
  editor.tools.key('Escape');
  expect(editor.document.getState().project).toBe(editor.original);
  editor.click(130, 102);
  editor.tools.key('Insert');
  expect(editor.points(1).slice(0, 4)).toEqual([
    [100, 100],
    [130, 100],
    [165, 100],
    [200, 100],
  ]);
});

test('boxed vertices are nudged together, and deleted only while a polygon is left', () => {
  const editor = square();
  editor.pull(50, 50, 250, 120);
  editor.tools.key('Shift+ArrowUp');
  editor.tools.key('Delete');
  expect(editor.notices.getState().notices[0].title).toBe('Too few vertices would be left');
  expect(editor.points(1)).toEqual([
    [100, 84],
    [200, 84],
    [200, 200],
    [100, 200],
  ]);
  editor.click(100, 84);
  editor.tools.key('Delete');
  expect(editor.points(1)).toEqual([
    [200, 84],
    [200, 200],
    [100, 200],
  ]);
});

test('a vertex of a turned shape goes where it is dragged', () => {
  const editor = objectRig(vertexTool, layerOf([{ ...block(1, 200, 100, 100, 50), rotation: 90 }]));
  editor.click(175, 150);
  editor.pull(200, 200, 240, 210);
  expect(editor.points(1)).toEqual([
    [200, 100],
    [240, 210],
    [150, 200],
    [150, 100],
  ]);
});

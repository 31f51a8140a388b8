import { expect, test } from 'vitest';
import { singleStamp } from '../document/stamp.ts';
import { brushTool } from './brush.ts';
import { routeTool } from './route.ts';
import { rig } from './testing/rig.ts';

const route = { start: { x: 10, y: 10 }, goal: { x: 200, y: 10 } };

test('two clicks set a route, whose goal follows the pointer in between', () => {
  const editor = rig(routeTool);
  editor.click(10, 10);
  editor.move(90, 50);
  expect(editor.view.getState().route.goal).toEqual({ x: 90, y: 50 });
  editor.click(200, 10);
  editor.move(300, 300);
  expect(editor.view.getState().route).toEqual(route);
  expect(editor.steps()).toEqual([]);
});

test('an end can be dragged with the brush in hand, and Esc puts it back', () => {
  const editor = rig(brushTool);
  editor.view.setState({ route, stamp: singleStamp(7) });
  editor.drag([
    [202, 12],
    [250, 90],
  ]);
  editor.down(10, 10);
  editor.move(80, 80);
  editor.tools.key('Escape');
  expect(editor.view.getState().route).toEqual({ ...route, goal: { x: 250, y: 90 } });
  expect(editor.steps()).toEqual([]);
});

test('a click on an end still reaches the tool', () => {
  const editor = rig(brushTool);
  editor.view.setState({ route, stamp: singleStamp(7) });
  editor.click(10, 10);
  expect(editor.tileAt(0, 0)).toBe(7);
});

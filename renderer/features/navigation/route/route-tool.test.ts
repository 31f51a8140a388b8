import { expect, test } from 'vitest';
import { rig } from '../../../kernel/testing/rig.ts';
import { singleStamp } from '../../tiles/stamp.ts';
import { brushTool } from '../../tiles/tools/brush.ts';
import { tileView } from '../../tiles/view.ts';
import { navigationView } from '../view.ts';
import { routeEndHandle } from './route-ends.ts';
import { routeTool } from './route-tool.ts';

const route = { start: { x: 10, y: 10 }, goal: { x: 200, y: 10 } };

function brushWithRoute() {
  const editor = rig(brushTool, undefined, [routeEndHandle]);
  navigationView(editor).setState({ route });
  tileView(editor).setState({ stamp: singleStamp(7) });
  return editor;
}

test('two clicks set a route, whose goal follows the pointer in between', () => {
  const editor = rig(routeTool);
  editor.click(10, 10);
  editor.move(90, 50);
  expect(navigationView(editor).getState().route.goal).toEqual({ x: 90, y: 50 });
  editor.click(200, 10);
  editor.move(300, 300);
  expect(navigationView(editor).getState().route).toEqual(route);
  expect(editor.steps()).toEqual([]);
});

test('an end can be dragged with the brush in hand, and Esc puts it back', () => {
  const editor = brushWithRoute();
  editor.drag([
    [202, 12],
    [250, 90],
  ]);
  editor.down(10, 10);
  editor.move(80, 80);
  editor.tools.key('Escape');
  expect(navigationView(editor).getState().route).toEqual({ ...route, goal: { x: 250, y: 90 } });
  expect(editor.steps()).toEqual([]);
});

test('a click on an end still reaches the tool', () => {
  const editor = brushWithRoute();
  editor.click(10, 10);
  expect(editor.tileAt(0, 0)).toBe(7);
});

import { expect, test } from 'vitest';
import { roadsOf } from '../../../core/scene/edits/roads.ts';
import { rig } from '../../kernel/testing/rig.ts';
import { waypointTool } from './waypoint-tool.ts';

const roads = (editor) =>
  roadsOf(editor.scene()).map(({ ends: [a, b], oneWay }) => `${a.x},${a.y}${oneWay ? '>' : '-'}${b.x},${b.y}`);

test('clicks draw a ring of roads, one undo step each, and a road is never drawn twice', () => {
  const editor = rig(waypointTool);
  editor.click(8, 8);
  editor.click(56, 8);
  editor.click(56, 56, { shift: true });
  editor.click(9, 9);
  editor.click(56, 8);
  expect(roads(editor)).toEqual(['8,8-56,8', '56,8>56,56', '56,56-8,8']);
  expect(editor.steps()).toEqual(['Add waypoint', 'Add waypoint', 'Add waypoint', 'Add road']);
});

test('a drag moves a waypoint with its roads, and a right click ends the run before it deletes a road', () => {
  const editor = rig(waypointTool);
  editor.click(8, 8);
  editor.click(56, 8);
  editor.drag([
    [56, 8],
    [56, 30],
    [56, 56],
  ]);
  editor.click(32, 32, { button: 'right' });
  expect(roads(editor)).toEqual(['8,8-56,56']);
  editor.click(32, 32, { button: 'right' });
  expect(roads(editor)).toEqual([]);
});

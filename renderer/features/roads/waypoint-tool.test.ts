import { expect, test } from 'vitest';
import { roadsOf } from '../../../core/scene/edits/roads.ts';
import { rig } from '../../kernel/testing/rig.ts';
import { waypointTool } from './waypoint-tool.ts';

const roads = (bench) =>
  roadsOf(bench.scene()).map(({ ends: [a, b], oneWay }) => `${a.x},${a.y}${oneWay ? '>' : '-'}${b.x},${b.y}`);

test('clicks draw a ring of roads, one undo step each, and a road is never drawn twice', () => {
  const bench = rig(waypointTool);
  bench.click(8, 8);
  bench.click(56, 8);
  bench.click(56, 56, { shift: true });
  bench.click(9, 9);
  bench.click(56, 8);
  expect(roads(bench)).toEqual(['8,8-56,8', '56,8>56,56', '56,56-8,8']);
  expect(bench.steps()).toEqual(['Add waypoint', 'Add waypoint', 'Add waypoint', 'Add road']);
});

test('a drag moves a waypoint with its roads, and a right click ends the run before it deletes a road', () => {
  const bench = rig(waypointTool);
  bench.click(8, 8);
  bench.click(56, 8);
  bench.drag([
    [56, 8],
    [56, 30],
    [56, 56],
  ]);
  bench.click(32, 32, { button: 'right' });
  expect(roads(bench)).toEqual(['8,8-56,56']);
  bench.click(32, 32, { button: 'right' });
  expect(roads(bench)).toEqual([]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { item, room, teleport } from '../../../core/bake/testing/scenes.ts';
import { intersectBoxes } from '../../../core/geometry/box.ts';
import { placed } from '../../../core/scene/testing/world.ts';
import { connectionsOf, deadEndsOf } from './connections.ts';
import { layOutWorld } from './layout/layout.ts';

const scene = (id, figures = [], width = 320, height = 320) => room(width, height, figures, { id, name: `${id}` });
const layoutOf = (scenes) => layOutWorld(scenes, connectionsOf(scenes));
const offset = ({ nodes }, from, to) =>
  ['x', 'y'].map((axis) => nodes.get(to).origin[axis] - nodes.get(from).origin[axis]);

test('scenes keep their world positions, and each depth is a group of its own', () => {
  const layout = layoutOf([
    placed(scene(1), -100, 50),
    placed(scene(2), 220, 80),
    placed(scene(3), -100, 50, { depth: 1 }),
  ]);
  expect(offset(layout, 1, 2)).toEqual([320, 30]);
  expect(layout.groups.map(({ title }) => title)).toEqual(['Overworld', 'Overworld, depth 1']);
});

test('a teleport from one side to the opposite side puts its scenes side by side, with the road in line', () => {
  const layout = layoutOf([scene(1, [teleport('east', 310, 200, '2', 'gate')]), scene(2, [item('gate', 10, 50)])]);
  // Four tiles of 16 lie between them.
  expect(offset(layout, 1, 2)).toEqual([320 + 64, 150]);
});

test('however teleports tie them, every scene has a place and no two overlap', () => {
  const size = fc.integer({ min: 48, max: 900 });
  const door = fc.record({ to: fc.nat(), x: fc.constantFrom(0.01, 0.5, 0.99), y: fc.constantFrom(0.01, 0.5, 0.99) });
  const plan = fc.record({
    width: size,
    height: size,
    doors: fc.array(door, { maxLength: 3 }),
    isPlaced: fc.boolean(),
  });
  const property = fc.property(fc.array(plan, { minLength: 1, maxLength: 25 }), (plans) => {
    const scenes = plans.map(({ width, height, doors, isPlaced }, id) => {
      const figures = doors.map(({ to, x, y }) =>
        teleport('door', x * width, y * height, `${to % plans.length}`, 'mat'),
      );
      const made = scene(id, [item('mat', 4, height / 2), ...figures], width, height);
      return isPlaced ? placed(made, id * 900, 0, { depth: id % 2 }) : made;
    });
    const boxes = [...layoutOf(scenes).nodes.values()].map(({ box }) => box);
    const shared = boxes.flatMap((box, index) => boxes.slice(index + 1).map((other) => intersectBoxes(box, other)));
    expect(boxes).toHaveLength(plans.length);
    expect(shared.filter(({ left, top, right, bottom }) => left < right && top < bottom)).toEqual([]);
  });
  fc.assert(property, { seed: 14, numRuns: 40 });
});

test('teleports that lead nowhere, or stay in their scene, connect nothing', () => {
  const doors = [
    ['2', 'mat'],
    ['2', 'mat'],
    ['2', 'gone'],
    ['9', 'mat'],
    ['', 'door'],
  ];
  const scenes = [
    scene(
      1,
      doors.map((to) => teleport('door', 9, 9, ...to)),
    ),
    scene(2, [item('mat', 5, 5)]),
  ];
  expect(connectionsOf(scenes).map(({ from, to }) => [from.id, to.id])).toEqual([[1, 2]]);
});

test('a ring that nothing leads into is unreached only from a start outside it', () => {
  const scenes = [1, 2, 3, 4, 5].map((id) => scene(id));
  const ways = [
    [1, 2],
    [3, 4],
    [4, 3],
    [5, 1],
  ].map(([from, to]) => ({ from, to }));
  expect(deadEndsOf(scenes, ways, null)).toEqual({ unreached: new Set([5]), exitless: new Set([2]) });
  expect(deadEndsOf(scenes, ways, 1).unreached).toEqual(new Set([3, 4, 5]));
});

import { expect, test } from 'vitest';
import { projectOf, room } from '../bake/testing/scenes.ts';
import { joinScenes, separateScenes } from './edits/joins.ts';
import { duplicateScene, removeScene } from './edits/scene-list.ts';
import { joinedProject, placed } from './testing/world.ts';
import { sharedEdge } from './world.ts';

const field = placed(room(320, 160, [], { name: 'Field' }), 1000, -500);
const wood = (x, y, more) => placed(room(100, 200, [], { name: 'Wood', id: 2 }), x, y, more);

test.each([
  [1320, -450, { side: 'right', start: 50, end: 160, offset: { x: -320, y: -50 } }],
  [900, -600, { side: 'left', start: 0, end: 100, offset: { x: 100, y: 100 } }],
  [1010, -700, { side: 'top', start: 10, end: 110, offset: { x: -10, y: 200 } }],
  [1300, -340, { side: 'bottom', start: 300, end: 320, offset: { x: -300, y: -160 } }],
])('a scene at %d, %d shares a stretch of one side', (x, y, edge) => {
  expect(sharedEdge(field, wood(x, y))).toEqual(edge);
});

test.each([
  ['at a corner', wood(1320, -340)],
  ['one unit apart', wood(1321, -450)],
  ['overlapping', wood(1300, -450)],
  ['at another depth', wood(1320, -450, { depth: 1 })],
  ['in another world', wood(1320, -450, { world: 'Caves' })],
  ['in no world', room(100, 200, [], { name: 'Wood', id: 2 })],
])('scenes %s share no edge, and cannot be joined', (_, other) => {
  expect(sharedEdge(field, other)).toBeNull();
  expect(() => joinScenes(projectOf(field, other), [[1, 2]])).toThrow('"Field" and "Wood" share no edge');
});

test('a join is on both scenes, is made once, and leaves no trace when it is undone', () => {
  const project = joinedProject(field, wood(1320, -450));
  expect(project.scenes.map(({ joins }) => joins)).toEqual([[2], [1]]);
  expect(joinScenes(project, [[2, 1]])).toBe(project);
  expect(separateScenes(project, [[2, 1]])).toStrictEqual(projectOf(field, wood(1320, -450)));
  expect(removeScene(project, 2).scenes).toStrictEqual([field]);
});

test('a copy of a scene has no place in the world and no joins', () => {
  const [original, copy] = duplicateScene(joinedProject(field, wood(1320, -450)), 1, 3).scenes;
  expect([original.joins, copy.joins, copy.worldPosition]).toEqual([[2], undefined, undefined]);
});

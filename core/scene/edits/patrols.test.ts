import { expect, test } from 'vitest';
import { newObject, newObjectLayer, newProject, newScene } from '../defaults.ts';
import { npcRulesOf } from '../npcs/behaviours.ts';
import { objectsWithRole } from '../objects-with-role.ts';
import { withPatrol } from './patrols.ts';

const point = (id, x, role, name) => newObject(id, { x, y: 0, rotation: 0, shape: { kind: 'point' } }, role, name);
const waypoint = (id, name, ...ids) =>
  point(
    id,
    10 * id,
    { kind: 'waypoint', activities: [], edges: ids.map((to) => ({ to, oneWay: false, requires: '' })) },
    name,
  );
const spawn = (id, x) => point(id, x, { kind: 'spawn', agent: 'small' }, '');

function patrolling(objects) {
  const scene = { ...newScene(1, 'Yard', 8, 8), layers: [{ ...newObjectLayer(1, 'Objects'), objects }] };
  const spawns = (project) => objectsWithRole(project.scenes[0], 'spawn').map(({ object }) => object);
  const start = newProject('Test', [scene]);
  const project = spawns(start).reduce((each, { id }) => withPatrol(each, each.scenes[0], id), start);
  return {
    given: spawns(project).map(({ role }) => role.behaviour),
    rounds: npcRulesOf(project).behaviours.map(({ states }) => states[0].enter[0].arguments),
  };
}

test('a ring is walked in a loop and a line from end to end, by the spawns nearest to each', () => {
  const ring = [waypoint(1, 'a', 2), waypoint(2, 'b', 3), waypoint(3, 'c', 1)];
  const line = [waypoint(7, 'middle', 8, 9), waypoint(8, 'west'), waypoint(9, 'east')];
  expect(patrolling([...ring, ...line, spawn(20, 0), spawn(21, 95), spawn(22, 31)])).toEqual({
    given: ['Patrol', 'Patrol 2', 'Patrol'],
    rounds: [
      { waypoints: ['a', 'b', 'c'], order: 'loop' },
      { waypoints: ['west', 'middle', 'east'], order: 'back and forth' },
    ],
  });
});

test('a patrol is refused with no roads, or with waypoints that it could not tell apart', () => {
  expect(() => patrolling([waypoint(1, 'a'), spawn(2, 0)])).toThrow('no roads');
  expect(() => patrolling([waypoint(1, 'a', 2), waypoint(2, 'a'), spawn(3, 0)])).toThrow('a name of its own');
});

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
  const { behaviours } = npcRulesOf(project);
  const roundOf = ({ waypoints, order }) => ({ waypoints: waypoints.map(({ objects }) => objects[0].object), order });
  return {
    given: spawns(project).map(({ role }) => behaviours.find(({ id }) => id === role.behaviour).name),
    rounds: behaviours.map(({ states }) => roundOf(states[0].enter[0].arguments)),
  };
}

test('a ring is walked in a loop and a line from end to end, by the spawns nearest to each', () => {
  const ring = [waypoint(1, 'a', 2), waypoint(2, 'b', 3), waypoint(3, 'c', 1)];
  const line = [waypoint(7, 'middle', 8, 9), waypoint(8, 'west'), waypoint(9, 'east')];
  expect(patrolling([...ring, ...line, spawn(20, 0), spawn(21, 95), spawn(22, 31)])).toEqual({
    given: ['Patrol', 'Patrol 2', 'Patrol'],
    rounds: [
      { waypoints: [1, 2, 3], order: 'loop' },
      { waypoints: [8, 7, 9], order: 'back and forth' },
    ],
  });
});

test('a patrol is refused with no roads, and needs no names', () => {
  expect(() => patrolling([waypoint(1, 'a'), spawn(2, 0)])).toThrow('no roads');
  expect(patrolling([waypoint(1, '', 2), waypoint(2, ''), spawn(3, 0)]).rounds[0].waypoints).toEqual([1, 2]);
});

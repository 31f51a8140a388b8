import { InputError } from '../../errors.ts';
import { distance, nearestOnSegment } from '../../geometry/point.ts';
import { newId } from '../ids.ts';
import { type Behaviour, newState, npcRulesOf } from '../npcs/behaviours.ts';
import { action } from '../npcs/calls.ts';
import type { TargetArgument } from '../npcs/targets.ts';
import { objectsWithRole } from '../objects-with-role.ts';
import { objectCentre } from '../placement.ts';
import type { Project, Scene } from '../project.ts';
import { freeName } from './names.ts';
import { changeRules } from './npc-rules.ts';
import { changeObjects } from './objects.ts';
import { type Road, roadsOf } from './roads.ts';
import { changeScene } from './scenes.ts';

/** Every waypoint that roads join to `first`, each followed by its neighbours. The same from any of them. */
function tourFrom(first: number, roads: Road[]): number[] {
  const neighbours = new Map<number, number[]>();
  for (const { from, to } of roads) {
    neighbours.set(from, [to, ...(neighbours.get(from) ?? [])]);
    neighbours.set(to, [...(neighbours.get(to) ?? []), from]);
  }
  function walk(start: number): number[] {
    const visited = new Set<number>();
    const waiting = [start];
    for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
      if (!visited.has(id)) waiting.push(...(neighbours.get(id) ?? []).toReversed());
      visited.add(id);
    }
    return [...visited];
  }
  const joined = walk(first).sort((a, b) => a - b);
  return walk(joined.find((id) => neighbours.get(id)?.length === 1) ?? joined[0]);
}

/**
 * Gives the spawn a behaviour that patrols the roads nearest to it: in a loop if they close, and otherwise back and
 * forth. Spawns on the same roads share one behaviour.
 */
export function withPatrol(project: Project, scene: Scene, spawnId: number): Project {
  const spawn = objectsWithRole(scene, 'spawn').find(({ object }) => object.id === spawnId);
  if (!spawn) return project;
  const roads = roadsOf(scene);
  if (!roads.length) throw new InputError('The scene has no roads. Draw one with Waypoints and roads (W).');
  const at = objectCentre(spawn);
  const gapTo = ({ ends }: Road) => distance(at, nearestOnSegment(at, ...ends));
  const tour = tourFrom(roads.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a)).from, roads);

  const waypoints = tour.map(
    (object): TargetArgument => ({ kind: 'waypoint', objects: [{ scene: scene.id, object }] }),
  );
  const ends = [tour[0], tour.at(-1)];
  const closes = tour.length > 2 && roads.some(({ from, to }) => ends.includes(from) && ends.includes(to));
  const enter = [action('patrol', { waypoints, order: closes ? 'loop' : 'back and forth' })];

  const { behaviours } = npcRulesOf(project);
  const isSame = ({ states }: Behaviour) =>
    states.length === 1 && JSON.stringify(states[0]) === JSON.stringify(newState(states[0].id, 'Patrol', { enter }));
  const existing = behaviours.find(isSame);
  const behaviour = existing ?? {
    id: newId(behaviours),
    name: freeName(behaviours, 'Patrol'),
    states: [newState(newId([]), 'Patrol', { enter })],
    transitions: [],
    values: [],
  };
  const taught = existing ? project : changeRules(project, () => ({ behaviours: [...behaviours, behaviour] }));
  return changeScene(taught, scene.id, (each) =>
    changeObjects(each, [spawnId], (object) => ({
      ...object,
      role: { ...spawn.object.role, behaviour: behaviour.id },
    })),
  );
}

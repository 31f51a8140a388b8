import { distance } from '../../geometry/point.ts';
import { isReachable } from '../../navigation/find-path.ts';
import type { Work, WorkMeter } from '../../navigation/search/work-meter.ts';
import type { Teleport } from '../../scene/teleports.ts';
import type { Measure, Walk } from '../scenes/exit-table.ts';
import { type Exit, lengthOf, type SceneTraveller } from '../scenes/exits.ts';
import { WaySearch } from '../scenes/find-way.ts';
import { pointOf, type SceneLocation } from '../scenes/location.ts';
import { isInZone } from '../scenes/object-index.ts';
import { straightenCrossing } from '../scenes/straighten-crossing.ts';
import { untilDone } from './budget.ts';
import type { Goal } from './goal.ts';
import type { Walker } from './walker.ts';

export function sceneTravellerOf({ context, agent, access }: Walker): SceneTraveller {
  return { scenes: context.simScenes.directory, agent: agent.name, options: access };
}

/** The teleport that the walker is to take because its goal lies in it. */
export function teleportAtGoal({ simScene, body }: Walker, goal: Goal): Teleport | null {
  if (!goal.takesTeleport || goal.simScene !== simScene) return null;
  const standing = { x: goal.x, y: goal.y, radius: body.radius };
  return simScene.objects.zones.find((zone) => zone.teleport && isInZone(zone, standing))?.teleport ?? null;
}

/** Answered from the regions, with no search. */
export function canWalk({ agent, access }: Walker, from: SceneLocation, to: SceneLocation): boolean {
  if (from.simScene !== to.simScene) return false;
  return from.simScene.scene.navigator(agent.name).reachable(pointOf(from), pointOf(to), access);
}

/** NPCs compare ways by straight-line distance, which needs no route search. */
const BY_DISTANCE: Measure<Walk> = {
  tables: new WeakMap(),
  walk: (space, from, to) => (isReachable(space, from, to) ? { points: [from, to], cost: distance(from, to) } : null),
  atLeast: (_, from, points) => points.map((to) => distance(from, to)),
  exit: lengthOf,
};

/** The exit to take first on the way to a goal that cannot be walked to, or null if none helps. */
export function firstExit(walker: Walker, goal: SceneLocation, meter: WorkMeter): Work<Exit | null> {
  return untilDone(meter, () => {
    const start = { scene: walker.simScene.scene, at: pointOf(walker.origin) };
    const end = { scene: goal.simScene.scene, at: pointOf(goal) };
    const search = new WaySearch(sceneTravellerOf(walker), start, end, BY_DISTANCE, meter);
    const isStale = () => walker.simScene.scene !== start.scene || goal.simScene.scene !== end.scene || search.isStale;
    return { work: exitFoundBy(search, meter), isStale };
  });
}

function* exitFoundBy(search: WaySearch<Walk>, meter: WorkMeter): Work<Exit | null> {
  while (!search.advance(meter.limit)) yield;
  const legs = search.legs(2);
  if (!legs) return null;
  straightenCrossing(legs, 0, BY_DISTANCE);
  return legs[0].exit ?? null;
}

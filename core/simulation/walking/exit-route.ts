import { distance } from '../../geometry/point.ts';
import type { Point } from '../../navigation/types.ts';
import type { Teleport } from '../../scene/teleports.ts';
import type { Exit, SceneTraveller } from '../scenes/exits.ts';
import { findWay, type Measure, straightenCrossing } from '../scenes/find-way.ts';
import { pointOf, type SceneLocation } from '../scenes/location.ts';
import { isInZone } from '../scenes/object-index.ts';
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

/**
 * The exit to take first on the way to a goal that cannot be walked to, or null if none helps. Ways are compared
 * by straight-line distance, so that choosing one spends nothing of the planning budget.
 */
export function firstExit(walker: Walker, goal: SceneLocation): Exit | null {
  const measure: Measure<{ points: Point[]; cost: number }> = {
    walk: (scene, from, to) =>
      scene.navigator(walker.agent.name).reachable(from, to, walker.access)
        ? { points: [from, to], cost: distance(from, to) }
        : null,
    atLeast: (_, from, to) => distance(from, to),
    exit: (_, { crossing }) => (crossing ? Math.abs(crossing.far - crossing.near) : 0),
  };
  const start = { scene: walker.simScene.scene, at: pointOf(walker.origin) };
  const legs = findWay(sceneTravellerOf(walker), start, { scene: goal.simScene.scene, at: pointOf(goal) }, measure);
  if (!legs) return null;
  straightenCrossing(legs, 0, measure);
  return legs[0].exit ?? null;
}

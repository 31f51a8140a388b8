import FlatQueue from 'flatqueue';
import { distance } from '../../geometry/point.ts';
import { arrivalPoint, type Teleport } from '../../scene/teleports.ts';
import { pointOf, type SceneLocation } from '../scenes/location.ts';
import { isInZone } from '../scenes/object-index.ts';
import type { SimScenes } from '../scenes/sim-scene.ts';
import type { Goal } from './goal.ts';
import type { Walker } from './walker.ts';

/** Null when the teleport leads nowhere. */
export function destinationOf({ scene, target }: Teleport, simScenes: SimScenes): SceneLocation | null {
  const simScene = simScenes.find(scene);
  const point = simScene && arrivalPoint(simScene.navScene.scene, target);
  return simScene && point ? { simScene, ...point } : null;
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
 * The teleport to take first on the way to a goal that cannot be walked to, or null if none helps. Ways are compared
 * by straight-line distance, so that choosing one spends nothing of the planning budget.
 */
export function firstTeleport(walker: Walker, goal: SceneLocation): Teleport | null {
  const taken = new Set<Teleport>();
  const frontier = new FlatQueue<{ at: SceneLocation | null; first: Teleport | null; length: number }>();
  const visit = (at: SceneLocation | null, first: Teleport | null, length: number) =>
    frontier.push({ at, first, length }, length);
  visit({ ...walker.origin, simScene: walker.simScene }, null, 0);
  for (let step = frontier.pop(); step; step = frontier.pop()) {
    const { at, first, length } = step;
    if (!at) return first;
    if (canWalk(walker, at, goal)) visit(null, first, length + distance(at, goal));
    for (const { teleport } of at.simScene.objects.zones) {
      if (!teleport || taken.has(teleport) || !canWalk(walker, at, { ...teleport.at, simScene: at.simScene })) continue;
      taken.add(teleport);
      const landing = destinationOf(teleport, walker.context.simScenes);
      if (landing) visit(landing, first ?? teleport, length + distance(at, teleport.at));
    }
  }
  return null;
}

import FlatQueue from 'flatqueue';
import { distance } from '../../geometry/point.ts';
import type { Teleport } from '../../scene/teleports.ts';
import { pointOf, type Site } from '../stage/site.ts';
import type { Stages } from '../stage/stage.ts';
import { isInZone } from '../stage/stage-objects.ts';
import type { Goal } from './goal.ts';
import type { Walker } from './walker.ts';

/** Null when the teleport leads nowhere. */
export function landingOf({ scene, target }: Teleport, stages: Stages): Site | null {
  const stage = stages.find(scene);
  const point = stage?.objects.find(target);
  return stage && point ? { stage, ...point } : null;
}

/** The teleport that the walker is to take because its goal lies in it. */
export function teleportAtGoal({ stage, body }: Walker, goal: Goal): Teleport | null {
  if (!goal.takesTeleport || goal.stage !== stage) return null;
  const standing = { x: goal.x, y: goal.y, radius: body.radius };
  return stage.objects.zones.find((zone) => zone.teleport && isInZone(zone, standing))?.teleport ?? null;
}

/** From the regions alone. */
export function canWalk({ agent, access }: Walker, from: Site, to: Site): boolean {
  if (from.stage !== to.stage) return false;
  return from.stage.scene.navigator(agent.name).reachable(pointOf(from), pointOf(to), access);
}

/**
 * The teleport to take first on the way to a goal that cannot be walked to, or null if none helps. Ways are compared
 * as the crow flies, so that choosing one spends nothing of the planning budget.
 */
export function firstTeleport(walker: Walker, goal: Site): Teleport | null {
  const taken = new Set<Teleport>();
  const frontier = new FlatQueue<{ at: Site | null; first: Teleport | null; length: number }>();
  const visit = (at: Site | null, first: Teleport | null, length: number) =>
    frontier.push({ at, first, length }, length);
  visit({ ...walker.origin, stage: walker.stage }, null, 0);
  for (let step = frontier.pop(); step; step = frontier.pop()) {
    const { at, first, length } = step;
    if (!at) return first;
    if (canWalk(walker, at, goal)) visit(null, first, length + distance(at, goal));
    for (const { teleport } of at.stage.objects.zones) {
      if (!teleport || taken.has(teleport) || !canWalk(walker, at, { ...teleport.at, stage: at.stage })) continue;
      taken.add(teleport);
      const landing = landingOf(teleport, walker.commons.stages);
      if (landing) visit(landing, first ?? teleport, length + distance(at, teleport.at));
    }
  }
  return null;
}

import { distance } from '../../geometry/point.ts';
import { straightCost } from '../../navigation/ground/ray.ts';
import { cornerAt, gapBetween, measured } from '../crowd/body.ts';
import { isViewClear } from '../stage/sight.ts';
import { meshPointOf } from './footing.ts';
import type { Goal, Quarry } from './goal.ts';
import { replanSoon } from './headway.ts';
import type { Walker } from './walker.ts';

/** Bodies that touch are this far apart at most, since the crowd keeps them from overlapping. */
const TOUCHING = 0.5;

export function hasLineOfSight({ stage, body }: Pick<Walker, 'stage' | 'body'>, to: { x: number; y: number }): boolean {
  return (body.field?.surface.overSolids ?? false) || isViewClear(stage.navScene, body, to);
}

/** Edge to edge, and not through a wall. One in a vehicle reaches, and is reached, from the vehicle's side. */
export function isWithinReach(walker: Walker, other: Quarry, reach: number): boolean {
  const [own, theirs] = [walker.outermost, other.outermost];
  if (own.stage !== theirs.stage || gapBetween(own.body, theirs.body) > Math.max(reach, TOUCHING)) return false;
  return hasLineOfSight(own, theirs.body) || hasLineOfSight(theirs, own.body);
}

export function isNearEnough(walker: Walker, goal: Goal): boolean {
  if (goal.quarry) return isWithinReach(walker, goal.quarry, goal.within);
  return goal.stage === walker.stage && distance(walker.body, goal) <= goal.within && hasLineOfSight(walker, goal);
}

/** Keeps a walker's goal on its quarry: straight at it where the ground allows, and by a fresh route where not. */
export function pursue(walker: Walker, goal: Goal, quarry: Quarry): void {
  if (quarry.isRemoved) {
    walker.stop();
    return;
  }
  const { body, plannedFor } = walker;
  const hasLeft = goal.stage !== quarry.stage;
  Object.assign(goal, quarry.site);
  if (isNearEnough(walker, goal)) return;
  const meshPoint = goal.stage === walker.stage && !body.corners[body.next]?.kept ? meshPointOf(walker) : null;
  if (meshPoint && straightCost(meshPoint, goal) < Infinity) {
    const { leastRemaining } = walker;
    const gained = body.hasRoute ? distance(plannedFor, goal) : Infinity;
    walker.commons.planner.cancel(walker);
    walker.teleport = null;
    goal.reachable = true;
    walker.follow(measured([cornerAt(walker.origin), cornerAt(goal)]));
    // What the quarry gains by running is not the walker's own lack of headway.
    walker.leastRemaining = Math.min(leastRemaining + gained, body.remaining + body.speed);
    plannedFor.x = goal.x;
    plannedFor.y = goal.y;
    return;
  }
  const hasMoved = goal.stage === walker.stage && distance(plannedFor, goal) > body.radius + body.remaining / 8;
  const isWaiting = !body.hasRoute && goal.reachable;
  if (hasLeft || hasMoved || isWaiting) replanSoon(walker, hasLeft ? 0 : undefined);
}

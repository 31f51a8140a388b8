import { distance } from '../../geometry/point.ts';
import { straightCost } from '../../navigation/ground/ray.ts';
import { cornerAt, gapBetween, withDistancesToEnd } from '../crowd/body.ts';
import { isViewClear } from '../scenes/sight.ts';
import type { ChaseTarget, Goal } from './goal.ts';
import { meshPointOf } from './mesh-placement.ts';
import { replanSoon } from './progress.ts';
import type { Walker } from './walker.ts';

/** Bodies this near count as touching, since the crowd keeps them from overlapping. */
const TOUCHING = 0.5;

export function hasLineOfSight(
  { simScene, body }: Pick<Walker, 'simScene' | 'body'>,
  to: { x: number; y: number },
): boolean {
  return (body.field?.surface.overSolids ?? false) || isViewClear(simScene.navScene, body, to);
}

/** Measured from edge to edge, and never through a wall. For a rider, the edge of its vehicle counts. */
export function isWithinReach(walker: Walker, other: ChaseTarget, reach: number): boolean {
  const [own, theirs] = [walker.outermost, other.outermost];
  if (own.simScene !== theirs.simScene || gapBetween(own.body, theirs.body) > Math.max(reach, TOUCHING)) return false;
  return hasLineOfSight(own, theirs.body) || hasLineOfSight(theirs, own.body);
}

export function isNearEnough(walker: Walker, goal: Goal): boolean {
  if (goal.chaseTarget) return isWithinReach(walker, goal.chaseTarget, goal.within);
  return (
    goal.simScene === walker.simScene && distance(walker.body, goal) <= goal.within && hasLineOfSight(walker, goal)
  );
}

/** Moves the goal with the chase target. The walker heads straight for it if it can, and otherwise replans. */
export function pursue(walker: Walker, goal: Goal, chaseTarget: ChaseTarget): void {
  if (chaseTarget.isRemoved) {
    walker.stop();
    return;
  }
  const { body, plannedFor } = walker;
  const hasLeft = goal.simScene !== chaseTarget.simScene;
  goal.simScene = chaseTarget.simScene;
  goal.x = chaseTarget.body.x;
  goal.y = chaseTarget.body.y;
  if (isNearEnough(walker, goal)) return;
  const meshPoint =
    goal.simScene === walker.simScene && !body.corners[body.next]?.mustVisit ? meshPointOf(walker) : null;
  if (meshPoint && straightCost(meshPoint, goal) < Infinity) {
    const { leastRemaining } = walker;
    const gained = body.hasRoute ? distance(plannedFor, goal) : Infinity;
    walker.context.planner.cancel(walker);
    walker.exit = null;
    goal.reachable = true;
    walker.follow(withDistancesToEnd([cornerAt(walker.origin), cornerAt(goal)]));
    // Distance that the target adds by running away does not count as lack of progress.
    walker.leastRemaining = Math.min(leastRemaining + gained, body.remaining + body.speed);
    plannedFor.x = goal.x;
    plannedFor.y = goal.y;
    return;
  }
  const hasMoved = goal.simScene === walker.simScene && distance(plannedFor, goal) > body.radius + body.remaining / 8;
  const isWaiting = !body.hasRoute && goal.reachable;
  if (hasLeft || hasMoved || isWaiting) replanSoon(walker, hasLeft ? 0 : undefined);
}

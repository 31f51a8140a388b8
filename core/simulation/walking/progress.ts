// Detects that a walker is blocked, and reacts: with a detour, the right of way, a new route, or "stuck".

import { distance } from '../../geometry/point.ts';
import { DEFAULT_ASIDE_RATIO, gapBetween, PRIORITY } from '../crowd/body.ts';
import type { Occupant } from '../scenes/sim-scene.ts';
import { hasUnyieldingBeside } from './detour.ts';
import type { PlanReason, Walker } from './walker.ts';

/** Seconds without progress before a walker goes around an enemy, takes the right of way, replans, or is stuck. */
const BLOCKED_SECONDS = { enemy: 0.3, rightOfWay: 0.6, replan: 1.5, stuck: 6 };
/** Seconds between two plans. A stuck walker waits longer. */
export const REPLAN_COOLDOWN = 0.5;
const STUCK_COOLDOWN = 3;
/** A walker loses the right of way after this long without touching others, or this long without progress. */
const RIGHT_OF_WAY_SECONDS = { clear: 0.7, useless: 1.5 };
/** Larger than the number of bodies in any chain of pushes. */
const PRIORITY_STEP = 1000;
/** A blocked walker tries these in turn, since the default may push the other into a gap that is too small. */
const ASIDE_RATIOS = [DEFAULT_ASIDE_RATIO, -2, 3];
/** Seconds that a walker who stepped aside must be left alone before it returns. */
const RETURN_DELAY = 0.7;

export function replanSoon(walker: Walker, cooldown = REPLAN_COOLDOWN, reason: PlanReason = 'plan'): void {
  const wait = walker.progress === 'stuck' ? STUCK_COOLDOWN : cooldown;
  if (walker.context.time >= walker.planTime + wait) walker.context.planner.request(walker, reason);
}

/** Plans again if a way has opened since the route was found, so that a needless detour is not walked to its end. */
export function lookForShortCut(walker: Walker): void {
  const { body, context } = walker;
  if (walker.progress !== 'walking' || !context.sparePlans || context.time < walker.planTime + REPLAN_COOLDOWN) return;
  const { openings } = context.simScenes;
  if (walker.seenOpenings === openings) return;
  walker.seenOpenings = openings;
  const isStraight = body.next === body.corners.length - 1 && !walker.exit;
  if (isStraight && body.field?.minRate === body.field?.maxRate) return;
  context.sparePlans--;
  context.planner.request(walker, 'plan');
}

/** Call only for a walker that has a route. */
export function watchProgress(walker: Walker): void {
  const { body, context } = walker;
  const { time } = context;
  const { remaining } = body;
  const leastGain = Math.min(body.radius / 2 + 0.5, body.speed / 8);
  if (remaining < walker.leastRemaining - leastGain || body.speed === 0 || (body.isTurning && !body.hasTouched)) {
    walker.leastRemaining = remaining;
    walker.lastProgressTime = time;
    if (walker.progress === 'stuck') walker.progress = 'walking';
  }
  // After giving way, walking the same stretch again counts as progress.
  if (body.hasYielded) walker.leastRemaining = Math.max(walker.leastRemaining, remaining);
  const blocked = time - walker.lastProgressTime;
  if (body.basePriority === PRIORITY.returning) {
    if (blocked > BLOCKED_SECONDS.replan) walker.halt(walker.progress);
    return;
  }
  updateRightOfWay(walker, blocked);
  body.asideRatio = ASIDE_RATIOS[Math.floor(blocked / BLOCKED_SECONDS.replan) % ASIDE_RATIOS.length];
  if (blocked < BLOCKED_SECONDS.enemy) return;
  if (blocked >= BLOCKED_SECONDS.rightOfWay && isCrowdedOut(walker)) walker.halt('arrived');
  else if (blocked >= BLOCKED_SECONDS.replan) replanSoon(walker, BLOCKED_SECONDS.replan);
  else if (hasUnyieldingBeside(walker)) replanSoon(walker);
  if (blocked >= BLOCKED_SECONDS.stuck && body.hasRoute) walker.setProgress('stuck');
}

/** The walker blocked longest goes first. If that does not help (the other may be cornered), it rejoins the queue. */
function updateRightOfWay(walker: Walker, blocked: number): void {
  const { body, context } = walker;
  const hasRightOfWay = body.basePriority > PRIORITY.steered;
  const isClear = context.time - Math.max(walker.touchTime, walker.rightOfWayTime) > RIGHT_OF_WAY_SECONDS.clear;
  if (hasRightOfWay && isClear && blocked < BLOCKED_SECONDS.enemy) body.basePriority = PRIORITY.walking;
  if (body.hasYielded && hasRightOfWay) walker.rightOfWayTime = context.time;
  const waited = hasRightOfWay ? Math.min(blocked, context.time - walker.rightOfWayTime) : blocked;
  if (waited < (hasRightOfWay ? RIGHT_OF_WAY_SECONDS.useless : BLOCKED_SECONDS.rightOfWay)) return;
  context.rightOfWay -= PRIORITY_STEP;
  body.basePriority = context.rightOfWay;
  walker.rightOfWayTime = context.time;
}

/** Whether the walker is blocked by others who have already arrived at the same goal. */
function isCrowdedOut({ goal, body, simScene }: Walker): boolean {
  if (!goal || goal.chaseTarget || goal.simScene !== simScene) return false;
  const there = simScene.walkers.filter(
    (other) => other.progress === 'arrived' && other.goal && distance(other.goal, goal) <= body.radius,
  );
  const breadth = there.reduce((sum, other) => sum + other.body.radius * other.body.radius, 0);
  const isAtCrowd = body.remaining <= 2 * Math.sqrt(breadth) + 2 * body.radius;
  return isAtCrowd && there.some((other) => gapBetween(body, other.body) <= body.radius);
}

/** Sends a walker that has no route back to its rest point, once nobody stands there. */
export function returnToRestPoint(walker: Walker): void {
  const { body, context } = walker;
  if (body.currentSpeed > 0 || body.basePriority === PRIORITY.steered || walker.isUnderWay || walker.goal?.chaseTarget)
    return;
  walker.restPoint ??= walker.origin;
  const { restPoint } = walker;
  if (distance(body, restPoint) <= body.radius / 8 || context.time - walker.touchTime < RETURN_DELAY) return;
  const isOnRestPoint = (other: Occupant) =>
    other !== walker &&
    other.surface === walker.surface &&
    !other.carrier &&
    distance(other.body, restPoint) < other.body.radius + body.radius;
  if (walker.simScene.walkers.some(isOnRestPoint)) {
    walker.touchTime = context.time;
    return;
  }
  walker.lastProgressTime = context.time;
  replanSoon(walker, BLOCKED_SECONDS.replan, 'return');
}

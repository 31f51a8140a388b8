// Watches how a walker is getting on, and what it does when it is not.

import { distance } from '../../geometry/point.ts';
import { DEFAULT_ASIDE_RATIO, gapBetween, PRIORITY } from '../crowd/body.ts';
import type { Occupant } from '../scenes/sim-scene.ts';
import { isBeside, unyieldingBodies } from './detour.ts';
import type { PlanReason, Walker } from './walker.ts';

/** Seconds without headway before it looks for a way round an enemy, claims the right of way, replans, is stuck. */
const BLOCKED_SECONDS = { enemy: 0.3, rightOfWay: 0.6, replan: 1.5, stuck: 6 };
/** Seconds between two plans. One that is stuck waits longer. */
export const REPLAN_COOLDOWN = 0.5;
const STUCK_COOLDOWN = 3;
/** It keeps the right of way until it has been clear of others this long, or has got nowhere with it this long. */
const RIGHT_OF_WAY_SECONDS = { clear: 0.7, useless: 1.5 };
/** Wider than any chain of pushes is long. */
const PRIORITY_STEP = 1000;
/** Tried in turn while it is blocked, since the default way aside may be a nook too small to clear the path. */
const ASIDE_RATIOS = [DEFAULT_ASIDE_RATIO, -2, 3];
/** How long one that has stepped aside waits to be left alone before it returns. */
const RETURN_DELAY = 0.7;

export function replanSoon(walker: Walker, cooldown = REPLAN_COOLDOWN, reason: PlanReason = 'plan'): void {
  const wait = walker.progress === 'stuck' ? STUCK_COOLDOWN : cooldown;
  if (walker.context.time >= walker.planTime + wait) walker.context.planner.request(walker, reason);
}

/** For a walker with a route. */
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
  // Ground given up to another is there to be won again.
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
  else if (unyieldingBodies(walker).some((other) => isBeside(body, other))) replanSoon(walker);
  if (blocked >= BLOCKED_SECONDS.stuck && body.hasRoute) walker.setProgress('stuck');
}

/** The longest blocked goes first. If that gets it nowhere, as when the other is cornered, it goes to the back. */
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

/** Whether it has come up against others who have already arrived at the same goal. */
function isCrowdedOut({ goal, body, simScene }: Walker): boolean {
  if (!goal || goal.chaseTarget || goal.simScene !== simScene) return false;
  const there = simScene.walkers.filter(
    (other) => other.progress === 'arrived' && other.goal && distance(other.goal, goal) <= body.radius,
  );
  const breadth = there.reduce((sum, other) => sum + other.body.radius * other.body.radius, 0);
  const isAtCrowd = body.remaining <= 2 * Math.sqrt(breadth) + 2 * body.radius;
  return isAtCrowd && there.some((other) => gapBetween(body, other.body) <= body.radius);
}

/** For a walker with no route: sends it back to its post, once that is free. */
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

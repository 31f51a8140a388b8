// Watches how a walker is getting on, and what it does when it is not.

import { distance } from '../../geometry/point.ts';
import { gapBetween, RANK, USUAL_SWEEP } from '../crowd/body.ts';
import type { Occupant } from '../stage/stage.ts';
import { firmBodies, isBeside } from './detour.ts';
import type { Errand, Walker } from './walker.ts';

/** Seconds without headway before it looks for a way round an enemy, claims the right of way, replans, is stuck. */
const PATIENCE = { enemy: 0.3, rightOfWay: 0.6, replan: 1.5, stuck: 6 };
/** Seconds between two plans. One that is stuck waits longer. */
export const REPLAN_COOLDOWN = 0.5;
const STUCK_COOLDOWN = 3;
/** It keeps the right of way until it has been clear of others this long, or has got nowhere with it this long. */
const RIGHT_OF_WAY_SECONDS = { clear: 0.7, useless: 1.5 };
/** Wider than any chain of pushes is long. */
const RANK_WIDTH = 1000;
/** Tried in turn while it is blocked, since the usual way aside may be a nook too small to clear the path. */
const SWEEPS = [USUAL_SWEEP, -2, 3];
/** How long one that has stepped aside waits to be left alone before it returns. */
const RETURN_DELAY = 0.7;

export function replanSoon(walker: Walker, cooldown = REPLAN_COOLDOWN, why: Errand = 'plan'): void {
  const wait = walker.progress === 'stuck' ? STUCK_COOLDOWN : cooldown;
  if (walker.commons.time >= walker.planTime + wait) walker.commons.planner.request(walker, why);
}

/** For a walker with a route. */
export function watchHeadway(walker: Walker): void {
  const { body, commons } = walker;
  const { time } = commons;
  const { remaining } = body;
  const stride = Math.min(body.radius / 2 + 0.5, body.speed / 8);
  if (remaining < walker.leastRemaining - stride || body.speed === 0 || (body.isTurning && !body.hasTouched)) {
    walker.leastRemaining = remaining;
    walker.headwayTime = time;
    if (walker.progress === 'stuck') walker.progress = 'walking';
  }
  // Ground given up to another is there to be won again.
  if (body.hasYielded) walker.leastRemaining = Math.max(walker.leastRemaining, remaining);
  const blocked = time - walker.headwayTime;
  if (body.rank === RANK.returning) {
    if (blocked > PATIENCE.replan) walker.halt(walker.progress);
    return;
  }
  rankByPatience(walker, blocked);
  body.sweep = SWEEPS[Math.floor(blocked / PATIENCE.replan) % SWEEPS.length];
  if (blocked < PATIENCE.enemy) return;
  if (blocked >= PATIENCE.rightOfWay && isCrowdedOut(walker)) walker.halt('arrived');
  else if (blocked >= PATIENCE.replan) replanSoon(walker, PATIENCE.replan);
  else if (firmBodies(walker).some((other) => isBeside(body, other))) replanSoon(walker);
  if (blocked >= PATIENCE.stuck && body.hasRoute) walker.setProgress('stuck');
}

/** The longest blocked goes first. If that gets it nowhere, as when the other is cornered, it goes to the back. */
function rankByPatience(walker: Walker, blocked: number): void {
  const { body, commons } = walker;
  const hasRightOfWay = body.rank > RANK.steered;
  const isClear = commons.time - Math.max(walker.touchTime, walker.rankTime) > RIGHT_OF_WAY_SECONDS.clear;
  if (hasRightOfWay && isClear && blocked < PATIENCE.enemy) body.rank = RANK.walking;
  if (body.hasYielded && hasRightOfWay) walker.rankTime = commons.time;
  const waited = hasRightOfWay ? Math.min(blocked, commons.time - walker.rankTime) : blocked;
  if (waited < (hasRightOfWay ? RIGHT_OF_WAY_SECONDS.useless : PATIENCE.rightOfWay)) return;
  commons.rightOfWay -= RANK_WIDTH;
  body.rank = commons.rightOfWay;
  walker.rankTime = commons.time;
}

/** Whether it has come up against others who have already arrived at the same goal. */
function isCrowdedOut({ goal, body, stage }: Walker): boolean {
  if (!goal || goal.quarry || goal.stage !== stage) return false;
  const there = stage.walkers.filter(
    (other) => other.progress === 'arrived' && other.goal && distance(other.goal, goal) <= body.radius,
  );
  const breadth = there.reduce((sum, other) => sum + other.body.radius * other.body.radius, 0);
  const isAtCrowd = body.remaining <= 2 * Math.sqrt(breadth) + 2 * body.radius;
  return isAtCrowd && there.some((other) => gapBetween(body, other.body) <= body.radius);
}

/** For a walker with no route: sends it back to its post, once that is free. */
export function keepPost(walker: Walker): void {
  const { body, commons } = walker;
  if (body.pace > 0 || body.rank === RANK.steered || walker.isUnderWay || walker.goal?.quarry) return;
  walker.post ??= walker.origin;
  const { post } = walker;
  if (distance(body, post) <= body.radius / 8 || commons.time - walker.touchTime < RETURN_DELAY) return;
  const isOnPost = (other: Occupant) =>
    other !== walker &&
    other.surface === walker.surface &&
    !other.carrier &&
    distance(other.body, post) < other.body.radius + body.radius;
  if (walker.stage.walkers.some(isOnPost)) {
    walker.touchTime = commons.time;
    return;
  }
  walker.headwayTime = commons.time;
  replanSoon(walker, PATIENCE.replan, 'return');
}

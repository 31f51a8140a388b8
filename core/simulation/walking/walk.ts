// One tick of a walker, before and after the crowd moves. What is costly waits for a review, ten times a second.
import { distance } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import { AT_VERTEX } from '../../navigation/ground/tolerances.ts';
import { RANK } from '../crowd/body.ts';
import { pointOf } from '../stage/site.ts';
import type { Zone } from '../stage/stage-objects.ts';
import { keepDistantTime } from './distance-timer.ts';
import { openDoors } from './doors.ts';
import { fly, keepFooting, meshPointOf } from './footing.ts';
import { keepPost, REPLAN_COOLDOWN, replanSoon, watchHeadway } from './headway.ts';
import { startCrossing } from './links.ts';
import { enterZones, takeTeleport } from './passages.ts';
import { isNearEnough, pursue } from './pursuit.ts';
import { rejoinRoute } from './straying.ts';
import type { Walker } from './walker.ts';

const REVIEW_SECONDS = 0.1;

export function beforeMoving(walker: Walker): void {
  const { time } = walker.commons;
  walker.body.speed = time < walker.heldUntil ? 0 : walker.speed;
  keepFooting(walker);
  if (time < walker.reviewTime || walker.carrier) return;
  walker.reviewTime = Math.max(time, walker.reviewTime + REVIEW_SECONDS);
  review(walker);
}

function review(walker: Walker): void {
  keepDistantTime(walker);
  const { body, goal, commons } = walker;
  if (goal && !goal.reachable && walker.planRevision !== commons.stages.revision) replanSoon(walker);
  if (body.polygon === NOWHERE) return;
  if (body.hasTouched || body.hasYielded) walker.touchTime = commons.time;
  if (goal?.quarry) pursue(walker, goal, goal.quarry);
  if (body.hasRoute) {
    const meshPoint = body.hasStrayed ? meshPointOf(walker) : null;
    body.hasStrayed = meshPoint !== null && !rejoinRoute(body, meshPoint);
    if (body.hasStrayed) replanSoon(walker, REPLAN_COOLDOWN, body.rank === RANK.returning ? 'return' : 'plan');
    watchHeadway(walker);
  } else keepPost(walker);
  body.hasTouched = false;
  body.hasYielded = false;
}

/** Returns the trigger zones that it has walked into, if any. */
export function afterMoving(walker: Walker, seconds: number): Zone[] | null {
  const { body } = walker;
  if (walker.carrier) return null;
  if (walker.flight) {
    fly(walker, seconds);
    return null;
  }
  const isPresent = body.polygon !== NOWHERE;
  if (isPresent) openDoors(walker);
  const triggers = isPresent ? enterZones(walker, (body.pace * seconds) / 2) : null;
  checkArrival(walker);
  return triggers;
}

function checkArrival(walker: Walker): void {
  const { body, goal } = walker;
  if (goal && (goal.within > 0 || goal.quarry) && walker.isUnderWay && isNearEnough(walker, goal)) {
    goal.reachable = true;
    walker.halt('arrived');
  }
  if (!body.hasRoute) return;
  const corner = body.corners[body.next];
  if (corner.link === undefined && body.next < body.corners.length - 1) return;
  // In a throng, nobody gets to stand exactly on the point.
  const isJostled = body.hasTouched || walker.commons.time - walker.touchTime < 2 * REVIEW_SECONDS;
  if (distance(body, corner) > (isJostled && body.rank !== RANK.returning ? body.radius : 0) + AT_VERTEX) return;
  if (corner.link !== undefined) startCrossing(walker, corner.link);
  else if (walker.teleport) takeTeleport(walker, walker.teleport);
  else endRoute(walker);
}

function endRoute(walker: Walker): void {
  const { body, goal } = walker;
  const end = pointOf(body.corners[body.next]);
  const isReturn = body.rank === RANK.returning;
  if (!goal?.quarry) body.pace = 0;
  if (isReturn || !goal) walker.halt(walker.progress);
  else if (!goal.reachable) walker.halt(goal.partial ? 'arrived' : 'no-route');
  else walker.halt(goal.quarry ? 'planning' : 'arrived');
  walker.post = goal?.quarry ? null : { ...end, surface: walker.surface };
}

// One tick of a walker, before and after the crowd moves. Expensive checks run in a review, ten times a second.
import { distance } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import { AT_VERTEX } from '../../navigation/ground/tolerances.ts';
import { PRIORITY } from '../crowd/body.ts';
import { pointOf } from '../scenes/location.ts';
import type { Zone } from '../scenes/object-index.ts';
import { updateDistantTimer } from './distance-timer.ts';
import { openDoors } from './doors.ts';
import { crossEdge, crossEdgeAhead } from './edges.ts';
import { startLink } from './links.ts';
import { keepOnMesh, meshPointOf, moveOffMesh } from './mesh-placement.ts';
import { lookForShortCut, REPLAN_COOLDOWN, replanSoon, returnToRestPoint, watchProgress } from './progress.ts';
import { isNearEnough, pursue } from './pursuit.ts';
import { rejoinRoute } from './rejoin-route.ts';
import type { Walker } from './walker.ts';
import { enterZones, isAboutToGoBack, takeTeleport } from './zones.ts';

const REVIEW_SECONDS = 0.1;

export function beforeMoving(walker: Walker): void {
  const { time } = walker.context;
  walker.body.speed = time < walker.heldUntil || (walker.arrival && isAboutToGoBack(walker)) ? 0 : walker.speed;
  keepOnMesh(walker);
  if (time < walker.reviewTime || walker.carrier) return;
  walker.reviewTime = Math.max(time, walker.reviewTime + REVIEW_SECONDS);
  review(walker);
}

function review(walker: Walker): void {
  updateDistantTimer(walker);
  const { body, goal, context } = walker;
  if (goal && !goal.reachable && walker.planRevision !== context.simScenes.revision) replanSoon(walker);
  if (!walker.offMeshMove) lookForShortCut(walker);
  if (body.polygon === NOWHERE) return;
  if (body.hasTouched || body.hasYielded) walker.touchTime = context.time;
  if (goal?.chaseTarget) pursue(walker, goal, goal.chaseTarget);
  if (body.hasRoute) {
    const meshPoint = body.isOffRoute ? meshPointOf(walker) : null;
    body.isOffRoute = meshPoint !== null && !rejoinRoute(body, meshPoint);
    if (body.isOffRoute)
      replanSoon(walker, REPLAN_COOLDOWN, body.basePriority === PRIORITY.returning ? 'return' : 'plan');
    watchProgress(walker);
  } else returnToRestPoint(walker);
  body.hasTouched = false;
  body.hasYielded = false;
}

/** Returns the trigger zones that it has walked into, if any. */
export function afterMoving(walker: Walker, seconds: number): Zone[] | null {
  const { body } = walker;
  if (walker.carrier) return null;
  if (walker.offMeshMove) {
    moveOffMesh(walker, seconds);
    return null;
  }
  const isPresent = body.polygon !== NOWHERE;
  if (isPresent) openDoors(walker);
  const triggers = isPresent ? enterZones(walker, (body.currentSpeed * seconds) / 2) : null;
  if (isPresent && body.basePriority === PRIORITY.steered) crossEdgeAhead(walker);
  checkArrival(walker);
  return triggers;
}

function checkArrival(walker: Walker): void {
  const { body, goal } = walker;
  if (goal && (goal.within > 0 || goal.chaseTarget) && walker.isUnderWay && isNearEnough(walker, goal)) {
    goal.reachable = true;
    walker.halt('arrived');
  }
  if (!body.hasRoute) return;
  const corner = body.corners[body.next];
  if (corner.link === undefined && body.next < body.corners.length - 1) return;
  // In a crowd, a body cannot stand exactly on the point, so near is enough.
  const isJostled = body.hasTouched || walker.context.time - walker.touchTime < 2 * REVIEW_SECONDS;
  if (distance(body, corner) > (isJostled && body.basePriority !== PRIORITY.returning ? body.radius : 0) + AT_VERTEX)
    return;
  if (corner.link !== undefined) startLink(walker, corner.link);
  else if (walker.exit?.teleport) takeTeleport(walker, walker.exit.teleport);
  else if (!walker.exit?.crossing) endRoute(walker);
  // The other side may have been shut since the route was planned.
  else if (!crossEdge(walker, walker.exit.crossing.side, body.radius)) walker.context.planner.request(walker, 'plan');
}

function endRoute(walker: Walker): void {
  const { body, goal } = walker;
  const end = pointOf(body.corners[body.next]);
  const isReturn = body.basePriority === PRIORITY.returning;
  if (!goal?.chaseTarget) body.currentSpeed = 0;
  if (isReturn || !goal) walker.halt(walker.progress);
  else if (!goal.reachable) walker.halt(goal.partial ? 'arrived' : 'no-route');
  else walker.halt(goal.chaseTarget ? 'planning' : 'arrived');
  walker.restPoint = goal?.chaseTarget ? null : { ...end, surface: walker.surface };
}

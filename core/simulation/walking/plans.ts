// The jobs of the planner.
import { distance } from '../../geometry/point.ts';
import type { SharedGoal } from '../../navigation/search/shared-goal.ts';
import type { Work } from '../../navigation/search/work-meter.ts';
import type { Point } from '../../navigation/types.ts';
import { type Corner, cornerAt, PRIORITY, withDistancesToEnd } from '../crowd/body.ts';
import { pointOf } from '../scenes/location.ts';
import { ROUTE_WORK, searchPath } from './budget.ts';
import { findDetour, hasUnyieldingBeside, unyieldingBodies } from './detour.ts';
import { firstExit, teleportAtGoal } from './exit-route.ts';
import type { Goal } from './goal.ts';
import { keepOnMesh, meshPointOf } from './mesh-placement.ts';
import { markFor } from './trail.ts';
import type { Walker } from './walker.ts';

/** Checks the walker's route after the scene has changed, and replans if it is no longer valid. */
export function* verify(walker: Walker): Work {
  const { body, offMeshMove } = walker;
  const teleport = walker.exit?.teleport;
  const ahead = body.corners.slice(body.next);
  const points = offMeshMove || walker.distantSince !== null ? ahead : [walker.origin, ...ahead];
  const isKnown = (name?: string) => name === undefined || walker.space.fields.some((f) => f.surface.name === name);
  const leadsOn = !teleport || walker.simScene.objects.zones.some((zone) => zone.teleport === teleport);
  const holds = leadsOn && points.every(({ surface }) => isKnown(surface));
  walker.context.planner.meter.count(ROUTE_WORK.point * points.length);
  if (!body.hasRoute || (holds && walker.navigator.isValid({ points }, walker.access))) return;
  yield* body.basePriority === PRIORITY.returning ? planReturn(walker) : plan(walker);
}

export function* planReturn(walker: Walker): Work {
  walker.planTime = walker.context.time;
  const corners = walker.restPoint && (yield* cornersThrough(walker, [walker.restPoint], 0, false));
  if (corners) return walker.follow(corners, PRIORITY.returning);
  walker.restPoint = null;
  walker.halt(walker.progress);
}

export function* plan(walker: Walker): Work {
  const { goal, body, context } = walker;
  keepOnMesh(walker);
  walker.planTime = context.time;
  walker.planRevision = context.simScenes.revision;
  if (!goal) return;
  if (walker.carrier) return walker.halt('no-route');
  const start = meshPointOf(walker);
  if (start && body.hasRoute && walker.lastProgressTime < context.time && hasUnyieldingBeside(walker)) {
    const detour = yield* findDetour(body, start, unyieldingBodies(walker), context.planner.meter);
    if (detour) return walker.follow(detour);
  }
  yield* planRoute(walker, goal);
  walker.planTime = context.time;
}

function* planRoute(walker: Walker, goal: Goal): Work {
  const { body, simScene } = walker;
  walker.plannedFor.x = goal.x;
  walker.plannedFor.y = goal.y;
  const isHere = goal.simScene === simScene;
  const viasBehind = body.hasRoute ? body.corners[body.next].viasBehind : 0;
  const via = goal.via.slice(viasBehind);
  let corners = isHere && !via.length ? yield* cornersToMark(walker, goal, viasBehind) : null;
  if (isHere) corners ??= yield* cornersThrough(walker, [...via, goal], viasBehind, false);
  const teleport = corners && teleportAtGoal(walker, goal);
  let exit: Walker['exit'] = corners
    ? teleport && { at: teleport.at, teleport }
    : yield* firstExit(walker, goal, walker.context.planner.meter);
  if (exit) corners ??= yield* cornersThrough(walker, [...via, exit.at], viasBehind, false);
  goal.reachable = corners !== null;
  if (!corners && isHere && (goal.partial || goal.within > 0 || goal.chaseTarget)) {
    exit = null;
    corners = yield* cornersThrough(walker, [goal], goal.via.length, true);
    const reach = goal.within + (goal.chaseTarget ? goal.chaseTarget.body.radius + body.radius : 0);
    goal.reachable = corners !== null && distance(corners[corners.length - 1], goal) <= reach;
    if (!goal.reachable && !goal.partial && !goal.chaseTarget) corners = null;
  }
  if (!corners) return walker.halt('no-route');
  goal.end = exit ? null : pointOf(corners[corners.length - 1]);
  walker.exit = exit;
  walker.follow(corners);
}

/** A route that this pursuer shares with others. Null if it should search alone. */
function* cornersToMark(walker: Walker, goal: Goal, viasBehind: number): Work<Corner[] | null> {
  const mark = markFor(walker, goal);
  const corners = mark && (yield* cornersThrough(walker, [mark.at], viasBehind, false, mark.shared));
  if (mark && corners) Object.assign(walker.plannedFor, { x: mark.at.x, y: mark.at.y });
  return corners;
}

/** One route through all the stops. Null if any stop cannot be reached. */
function* cornersThrough(
  walker: Walker,
  stops: readonly Point[],
  viasBehind: number,
  partial: boolean,
  shared?: SharedGoal,
): Work<Corner[] | null> {
  const corners: Corner[] = [];
  let from = walker.origin;
  for (const [leg, stop] of stops.entries()) {
    const { points } = yield* searchPath(walker, pointOf(from), pointOf(stop), partial, shared);
    if (!points.length) return null;
    const joint = corners.pop();
    if (joint) corners.push(cornerAt(points[0], true, joint.viasBehind));
    for (const point of points.slice(joint ? 1 : 0)) corners.push(cornerAt(point, false, viasBehind + leg));
    from = points[points.length - 1];
    if (leg + 1 < stops.length) yield;
  }
  return withDistancesToEnd(corners);
}

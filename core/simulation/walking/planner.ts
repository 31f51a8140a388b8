import { distance } from '../../geometry/point.ts';
import type { Path, Point } from '../../navigation/types.ts';
import { type Corner, cornerAt, PRIORITY, withDistancesToEnd } from '../crowd/body.ts';
import { pointOf } from '../scenes/location.ts';
import { findDetour, isBeside, unyieldingBodies } from './detour.ts';
import { firstExit, teleportAtGoal } from './exit-route.ts';
import type { Goal } from './goal.ts';
import { keepOnMesh, meshPointOf } from './mesh-placement.ts';
import type { PlanReason, Walker } from './walker.ts';

/** Search nodes between two checks of the budget. Each `yield` below spends this many. */
const SLICE = 32;

/** Plans routes in the order asked, spending no more than a budget at each step. */
export class Planner {
  private readonly jobs = new Map<Walker, { reason: PlanReason; work: Generator<void, void> }>();

  request(walker: Walker, reason: PlanReason): void {
    const waiting = this.jobs.get(walker);
    if (waiting?.reason === 'plan' || waiting?.reason === reason) return;
    this.jobs.set(walker, { reason, work: { plan, verify, return: planReturn }[reason](walker) });
  }

  cancel(walker: Walker): void {
    this.jobs.delete(walker);
  }

  /** Returns what is left of the budget. */
  run(budget: number): number {
    let left = budget;
    for (const [walker, job] of this.jobs) {
      for (; this.jobs.get(walker) === job; left -= SLICE) {
        if (left <= 0) return 0;
        if (job.work.next().done && this.jobs.get(walker) === job) this.jobs.delete(walker);
      }
    }
    return left;
  }
}

/** Checks the walker's route after the scene has changed, and replans if it is no longer valid. */
function* verify(walker: Walker): Generator<void, void> {
  const { body, offMeshMove } = walker;
  const teleport = walker.exit?.teleport;
  const ahead = body.corners.slice(body.next);
  const points = offMeshMove || walker.distantSince !== null ? ahead : [walker.origin, ...ahead];
  const isKnown = (name?: string) => name === undefined || walker.space.fields.some((f) => f.surface.name === name);
  const leadsOn = !teleport || walker.simScene.objects.zones.some((zone) => zone.teleport === teleport);
  const holds = leadsOn && points.every(({ surface }) => isKnown(surface));
  if (!body.hasRoute || (holds && walker.navigator.isValid({ points }, walker.access))) return;
  yield* body.basePriority === PRIORITY.returning ? planReturn(walker) : plan(walker);
}

function* planReturn(walker: Walker): Generator<void, void> {
  walker.planTime = walker.context.time;
  const corners = walker.restPoint && (yield* cornersThrough(walker, [walker.restPoint], 0, false));
  if (corners) return walker.follow(corners, PRIORITY.returning);
  walker.restPoint = null;
  walker.halt(walker.progress);
}

function* plan(walker: Walker): Generator<void, void> {
  const { goal, body, context } = walker;
  keepOnMesh(walker);
  walker.planTime = context.time;
  walker.planRevision = context.simScenes.revision;
  if (!goal) return;
  if (walker.carrier) return walker.halt('no-route');
  const start = meshPointOf(walker);
  const blockers = start && body.hasRoute && walker.lastProgressTime < context.time ? unyieldingBodies(walker) : [];
  if (start && blockers.some((other) => isBeside(body, other))) {
    const detour = yield* findDetour(body, start, blockers);
    if (detour) return walker.follow(detour);
  }
  yield* planRoute(walker, goal);
  walker.planTime = context.time;
}

function* planRoute(walker: Walker, goal: Goal): Generator<void, void> {
  const { body, simScene } = walker;
  walker.plannedFor.x = goal.x;
  walker.plannedFor.y = goal.y;
  const isHere = goal.simScene === simScene;
  const viasBehind = body.hasRoute ? body.corners[body.next].viasBehind : 0;
  const via = goal.via.slice(viasBehind);
  let corners = isHere ? yield* cornersThrough(walker, [...via, goal], viasBehind, false) : null;
  const teleport = corners && teleportAtGoal(walker, goal);
  let exit: Walker['exit'] = corners ? teleport && { at: teleport.at, teleport } : firstExit(walker, goal);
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

/** One route through all the stops. Null if any stop cannot be reached. */
function* cornersThrough(
  walker: Walker,
  stops: readonly Point[],
  viasBehind: number,
  partial: boolean,
): Generator<void, Corner[] | null> {
  const corners: Corner[] = [];
  let from = walker.origin;
  for (const [leg, stop] of stops.entries()) {
    const search = walker.navigator.startSearch(pointOf(from), pointOf(stop), { ...walker.access, partial });
    let path: Path | null = search.advance(SLICE);
    for (; !path; path = search.advance(SLICE)) yield;
    const { points } = path;
    if (!points.length) return null;
    const joint = corners.pop();
    if (joint) corners.push(cornerAt(points[0], true, joint.viasBehind));
    for (const point of points.slice(joint ? 1 : 0)) corners.push(cornerAt(point, false, viasBehind + leg));
    from = points[points.length - 1];
    if (leg + 1 < stops.length) yield;
  }
  return withDistancesToEnd(corners);
}

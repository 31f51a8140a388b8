import { distance } from '../../geometry/point.ts';
import type { Path, Point } from '../../navigation/types.ts';
import { type Corner, cornerAt, measured, RANK } from '../crowd/body.ts';
import { pointOf } from '../stage/site.ts';
import { findDetour, firmBodies, isBeside } from './detour.ts';
import { keepFooting, meshPointOf } from './footing.ts';
import type { Goal } from './goal.ts';
import { firstTeleport, teleportAtGoal } from './teleport-route.ts';
import type { Errand, Walker } from './walker.ts';

/** Search nodes between two looks at the budget. Each `yield` below spends this many. */
const SLICE = 32;

/** Plans routes in the order asked, spending no more than a budget at each step. */
export class Planner {
  private readonly jobs = new Map<Walker, { why: Errand; work: Generator<void, void> }>();

  request(walker: Walker, why: Errand): void {
    const waiting = this.jobs.get(walker);
    if (waiting?.why === 'plan' || waiting?.why === why) return;
    this.jobs.set(walker, { why, work: { plan, verify, return: planReturn }[why](walker) });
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

/** After the scene has changed. */
function* verify(walker: Walker): Generator<void, void> {
  const { body, flight, teleport } = walker;
  const ahead = body.corners.slice(body.next);
  const points = flight || walker.distantSince !== null ? ahead : [walker.origin, ...ahead];
  const isKnown = (name?: string) => name === undefined || walker.space.fields.some((f) => f.surface.name === name);
  const leadsOn = !teleport || walker.stage.objects.zones.some((zone) => zone.teleport === teleport);
  const holds = leadsOn && points.every(({ surface }) => isKnown(surface));
  if (!body.hasRoute || (holds && walker.navigator.isValid({ points }, walker.access))) return;
  yield* body.rank === RANK.returning ? planReturn(walker) : plan(walker);
}

function* planReturn(walker: Walker): Generator<void, void> {
  walker.planTime = walker.commons.time;
  const corners = walker.post && (yield* cornersThrough(walker, [walker.post], 0, false));
  if (corners) return walker.follow(corners, RANK.returning);
  walker.post = null;
  walker.halt(walker.progress);
}

function* plan(walker: Walker): Generator<void, void> {
  const { goal, body, commons } = walker;
  keepFooting(walker);
  walker.planTime = commons.time;
  walker.planRevision = commons.stages.revision;
  if (!goal) return;
  if (walker.carrier) return walker.halt('no-route');
  const start = meshPointOf(walker);
  const firm = start && body.hasRoute && walker.headwayTime < commons.time ? firmBodies(walker) : [];
  if (start && firm.some((other) => isBeside(body, other))) {
    const detour = yield* findDetour(body, start, firm);
    if (detour) return walker.follow(detour);
  }
  yield* planRoute(walker, goal);
  walker.planTime = commons.time;
}

function* planRoute(walker: Walker, goal: Goal): Generator<void, void> {
  const { body, stage } = walker;
  walker.plannedFor.x = goal.x;
  walker.plannedFor.y = goal.y;
  const isHere = goal.stage === stage;
  const viasBehind = body.hasRoute ? body.corners[body.next].viasBehind : 0;
  const via = goal.via.slice(viasBehind);
  let corners = isHere ? yield* cornersThrough(walker, [...via, goal], viasBehind, false) : null;
  let teleport = corners ? teleportAtGoal(walker, goal) : firstTeleport(walker, goal);
  if (teleport) corners ??= yield* cornersThrough(walker, [...via, teleport.at], viasBehind, false);
  goal.reachable = corners !== null;
  if (!corners && isHere && (goal.partial || goal.within > 0 || goal.quarry)) {
    teleport = null;
    corners = yield* cornersThrough(walker, [goal], goal.via.length, true);
    const reach = goal.within + (goal.quarry ? goal.quarry.body.radius + body.radius : 0);
    goal.reachable = corners !== null && distance(corners[corners.length - 1], goal) <= reach;
    if (!goal.reachable && !goal.partial && !goal.quarry) corners = null;
  }
  if (!corners) return walker.halt('no-route');
  goal.end = teleport ? null : pointOf(corners[corners.length - 1]);
  walker.teleport = teleport;
  walker.follow(corners);
}

/** One route through all the stops, or null if any has none. */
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
  return measured(corners);
}

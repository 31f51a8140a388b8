import { distance, turn } from '../../geometry/point.ts';
import { graphOf, usualGateLength } from '../graph/route-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { IN_LINE } from '../ground/tolerances.ts';
import { lookUp } from '../hubs/look-up.ts';
import type { Path, PathPoint } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { AStar } from './a-star.ts';
import { Estimate } from './estimate.ts';
import type { Place, Stop } from './stops.ts';
import { straighten } from './straighten.ts';

export interface Route {
  stops: Stop<Place>[];
  cost: number;
}

/** A route this near the estimate, as a share, cannot be bettered by enough to matter. */
const CLOSE_ENOUGH = { uniform: 1e-9, priced: 2e-3 };
/** A priced route is searched again with shorter gates if it is fewer than this many gates long. */
const GATES_A_ROUTE = 24;
const SHORTEST_GATE = 1 / 16;

/** The cheapest route from some open mesh points to any of some others, at least one of which they can reach. */
export class RouteSearch {
  /** Final once `advance` has returned true. */
  route: Route | null = null;
  expanded = 0;
  private readonly estimate: Estimate;
  private readonly goodEnough: number;
  private gateLength: number;
  private search: AStar | null = null;

  constructor(
    private readonly space: WalkableSpace,
    private readonly starts: readonly MeshPoint[],
    private readonly goals: readonly MeshPoint[],
    /** Only a route cheaper than this is wanted. */
    private readonly toBeat = Infinity,
  ) {
    this.gateLength = usualGateLength(space);
    this.estimate = new Estimate(space, goals);
    let bound = Infinity;
    for (const start of starts) {
      bound = Math.min(bound, this.estimate.from(start.x, start.y));
      for (const goal of goals) if (goal.field === start.field) this.tryStraight(start, goal);
    }
    const slack = 1 + CLOSE_ENOUGH[space.isUniform ? 'uniform' : 'priced'];
    // The index knows nothing of links.
    if (this.cost > bound * slack && starts.length === 1 && goals.length === 1 && !space.hops.length) {
      bound = Math.max(bound, this.tryIndex(starts[0], goals[0]));
    }
    this.goodEnough = bound * slack;
    if (this.cost > this.goodEnough) this.beginPass();
  }

  private get cost(): number {
    return this.route?.cost ?? this.toBeat;
  }

  /** Expands at most that many nodes. Returns whether the search is over. */
  advance(budget: number): boolean {
    for (let left = budget; this.search; ) {
      const before = this.search.expanded;
      const isOver = this.search.advance(left);
      left -= this.search.expanded - before;
      this.expanded += this.search.expanded - before;
      if (!isOver) return false;
      this.endPass(this.search.finish());
    }
    return true;
  }

  private tryStraight(start: MeshPoint, goal: MeshPoint): void {
    const cost = straightCost(start, goal);
    if (cost < this.cost) this.route = { stops: [{ meshPoint: start }, { meshPoint: goal }], cost };
  }

  /** Returns a lower bound on the cost. */
  private tryIndex(start: MeshPoint, goal: MeshPoint): number {
    const found = lookUp(start, goal);
    if (!found) return 0;
    const { field } = start;
    const stops: Stop<Place>[] = [{ meshPoint: start }];
    for (const { x, y } of found.corners) stops.push({ meshPoint: { field, x, y } });
    stops.push({ meshPoint: goal });
    if (found.cost < this.cost) this.route = { stops, cost: found.cost };
    return found.bound;
  }

  private beginPass(): void {
    const graph = graphOf(this.space, this.gateLength);
    this.search = new AStar(graph, this.starts, this.goals, this.estimate, this.cost);
  }

  private endPass(stops: Stop[] | null): void {
    const { isUniform, leastRate } = this.space;
    this.search = null;
    if (stops) {
      const cost = isUniform ? uniformCost(stops, leastRate) : straighten(stops);
      if (cost < this.cost) this.route = { stops, cost };
    }
    if (isUniform || !this.route || this.cost <= this.goodEnough) return;
    const wanted = Math.max(SHORTEST_GATE, walkedLength(this.route.stops) / GATES_A_ROUTE);
    if (this.gateLength <= wanted) return;
    while (this.gateLength > wanted) this.gateLength /= 2;
    this.beginPass();
  }
}

export function cheapestRoute(
  space: WalkableSpace,
  starts: readonly MeshPoint[],
  goals: readonly MeshPoint[],
  toBeat?: number,
): Route | null {
  const search = new RouteSearch(space, starts, goals, toBeat);
  search.advance(Infinity);
  return search.route;
}

function walkedLength(stops: readonly Stop<Place>[]): number {
  let length = 0;
  for (let i = 1; i < stops.length; i++)
    if (!stops[i - 1].hop) length += distance(stops[i - 1].meshPoint, stops[i].meshPoint);
  return length;
}

function uniformCost(stops: readonly Stop<Place>[], rate: number): number {
  return stops.reduce((sum, { hop }) => sum + (hop?.cost ?? 0), rate * walkedLength(stops));
}

export function pathOf(space: WalkableSpace, { stops, cost }: Route, status: 'complete' | 'partial'): Path {
  const points: PathPoint[] = [];
  stops.forEach(({ meshPoint, hop }, i) => {
    const point: PathPoint = space.pointOf(meshPoint);
    if (hop) point.link = hop.link.source.name;
    const last = points.at(-1);
    if (last && !last.link && last.x === point.x && last.y === point.y) points.pop();
    else if (!hop && isPassedStraight(stops, i)) return;
    points.push(point);
  });
  return { status, points, length: walkedLength(stops), cost };
}

function isPassedStraight(stops: readonly Stop<Place>[], i: number): boolean {
  if (i === 0 || i === stops.length - 1 || stops[i - 1].hop) return false;
  const [from, via, to] = [stops[i - 1].meshPoint, stops[i].meshPoint, stops[i + 1].meshPoint];
  const goesOn = (via.x - from.x) * (to.x - via.x) + (via.y - from.y) * (to.y - via.y) > 0;
  return goesOn && Math.abs(turn(from, via, to)) <= IN_LINE * IN_LINE;
}

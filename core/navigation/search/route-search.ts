import { distance, turn } from '../../geometry/point.ts';
import { defaultPortalLength, graphOf } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { COLLINEAR } from '../ground/tolerances.ts';
import { lookUp } from '../hubs/look-up.ts';
import type { Path, PathPoint } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { AStar } from './a-star.ts';
import { Heuristic } from './heuristic.ts';
import type { MeshPosition, RoutePoint } from './route-point.ts';
import { straighten } from './straighten.ts';

export interface Route {
  routePoints: RoutePoint<MeshPosition>[];
  cost: number;
}

/** A route within this fraction of the lower bound is accepted without more searching. */
const CLOSE_ENOUGH = { uniform: 1e-9, weighted: 2e-3 };
/** With area costs, a route that is shorter than this many portals is searched again with shorter portals. */
const PORTALS_PER_ROUTE = 24;
const MIN_PORTAL_LENGTH = 1 / 16;

/** Finds the cheapest route from any start to any goal. The starts must be open, and at least one goal reachable. */
export class RouteSearch {
  /** Final once `advance` has returned true. */
  route: Route | null = null;
  expanded = 0;
  private readonly heuristic: Heuristic;
  private readonly goodEnough: number;
  private portalLength: number;
  private search: AStar | null = null;

  constructor(
    private readonly space: WalkableSpace,
    private readonly starts: readonly MeshPoint[],
    private readonly goals: readonly MeshPoint[],
    /** Only a route cheaper than this is wanted. */
    private readonly costLimit = Infinity,
  ) {
    this.portalLength = defaultPortalLength(space);
    this.heuristic = new Heuristic(space, goals);
    let bound = Infinity;
    for (const start of starts) {
      bound = Math.min(bound, this.heuristic.from(start.x, start.y));
      for (const goal of goals) if (goal.field === start.field) this.tryStraight(start, goal);
    }
    const slack = 1 + CLOSE_ENOUGH[space.isUniform ? 'uniform' : 'weighted'];
    // The index does not include links.
    if (this.cost > bound * slack && starts.length === 1 && goals.length === 1 && !space.links.length) {
      bound = Math.max(bound, this.tryIndex(starts[0], goals[0]));
    }
    this.goodEnough = bound * slack;
    if (this.cost > this.goodEnough) this.beginPass();
  }

  private get cost(): number {
    return this.route?.cost ?? this.costLimit;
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
    if (cost < this.cost) this.route = { routePoints: [{ meshPoint: start }, { meshPoint: goal }], cost };
  }

  /** Returns a lower bound on the cost. */
  private tryIndex(start: MeshPoint, goal: MeshPoint): number {
    const found = lookUp(start, goal);
    if (!found) return 0;
    const { field } = start;
    const routePoints: RoutePoint<MeshPosition>[] = [{ meshPoint: start }];
    for (const { x, y } of found.corners) routePoints.push({ meshPoint: { field, x, y } });
    routePoints.push({ meshPoint: goal });
    if (found.cost < this.cost) this.route = { routePoints, cost: found.cost };
    return found.bound;
  }

  private beginPass(): void {
    const graph = graphOf(this.space, this.portalLength);
    this.search = new AStar(graph, this.starts, this.goals, this.heuristic, this.cost);
  }

  private endPass(routePoints: RoutePoint[] | null): void {
    const { isUniform, minRate } = this.space;
    this.search = null;
    if (routePoints) {
      const cost = isUniform ? uniformCost(routePoints, minRate) : straighten(routePoints);
      if (cost < this.cost) this.route = { routePoints, cost };
    }
    if (isUniform || !this.route || this.cost <= this.goodEnough) return;
    const wanted = Math.max(MIN_PORTAL_LENGTH, walkedLength(this.route.routePoints) / PORTALS_PER_ROUTE);
    if (this.portalLength <= wanted) return;
    while (this.portalLength > wanted) this.portalLength /= 2;
    this.beginPass();
  }
}

export function cheapestRoute(
  space: WalkableSpace,
  starts: readonly MeshPoint[],
  goals: readonly MeshPoint[],
  costLimit?: number,
): Route | null {
  const search = new RouteSearch(space, starts, goals, costLimit);
  search.advance(Infinity);
  return search.route;
}

function walkedLength(routePoints: readonly RoutePoint<MeshPosition>[]): number {
  let length = 0;
  for (let i = 1; i < routePoints.length; i++)
    if (!routePoints[i - 1].link) length += distance(routePoints[i - 1].meshPoint, routePoints[i].meshPoint);
  return length;
}

function uniformCost(routePoints: readonly RoutePoint<MeshPosition>[], rate: number): number {
  return routePoints.reduce((sum, { link }) => sum + (link?.cost ?? 0), rate * walkedLength(routePoints));
}

export function pathOf(space: WalkableSpace, { routePoints, cost }: Route, status: 'complete' | 'partial'): Path {
  const points: PathPoint[] = [];
  routePoints.forEach(({ meshPoint, link }, i) => {
    const point: PathPoint = space.pointOf(meshPoint);
    if (link) point.link = link.definition.source.name;
    const last = points.at(-1);
    if (last && !last.link && last.x === point.x && last.y === point.y) points.pop();
    else if (!link && isPassedStraight(routePoints, i)) return;
    points.push(point, ...(link?.bends ?? []).map((bend) => ({ ...point, ...bend })));
  });
  return { status, points, length: walkedLength(routePoints), cost };
}

function isPassedStraight(routePoints: readonly RoutePoint<MeshPosition>[], i: number): boolean {
  if (i === 0 || i === routePoints.length - 1 || routePoints[i - 1].link) return false;
  const [from, via, to] = [routePoints[i - 1].meshPoint, routePoints[i].meshPoint, routePoints[i + 1].meshPoint];
  const goesOn = (via.x - from.x) * (to.x - via.x) + (via.y - from.y) * (to.y - via.y) > 0;
  return goesOn && Math.abs(turn(from, via, to)) <= COLLINEAR * COLLINEAR;
}

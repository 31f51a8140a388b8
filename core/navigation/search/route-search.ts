import { graphOf, USUAL_DETAIL } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { lookUp } from '../hubs/look-up.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { AStar, type Pass } from './a-star.ts';
import { finerDetail, MAX_GATE_ERROR } from './finer-detail.ts';
import { Heuristic } from './heuristic.ts';
import { type Route, routeThrough } from './route-point.ts';
import type { SharedGoal } from './shared-goal.ts';
import { straighten } from './straighten.ts';
import type { WorkMeter } from './work-meter.ts';

/** A route within this fraction of the lower bound is accepted without more searching. */
const CLOSE_ENOUGH = { uniform: 1e-9, weighted: 2e-3 };
/** Finds the cheapest route from any start to any goal. The starts must be open, and at least one goal reachable. */
export class RouteSearch {
  /** Final once `advance` has returned true. */
  route: Route | null = null;
  expanded = 0;
  private readonly heuristic: Heuristic;
  private readonly goodEnough: number;
  private detail = USUAL_DETAIL;
  private search: Pass | null = null;

  constructor(
    private readonly space: WalkableSpace,
    private readonly starts: readonly MeshPoint[],
    private readonly goals: readonly MeshPoint[],
    /** Only a search with a meter can be paused. */
    private readonly meter: WorkMeter | null = null,
    /** Only a route cheaper than this is wanted. */
    private readonly costLimit = Infinity,
    private readonly shared?: SharedGoal,
  ) {
    this.heuristic = new Heuristic(space, goals);
    let bound = Infinity;
    for (const start of starts) {
      bound = Math.min(bound, this.heuristic.from(start.x, start.y));
      for (const goal of goals) if (goal.field === start.field) this.tryStraight(start, goal);
    }
    const slack = 1 + CLOSE_ENOUGH[space.isUniform ? 'uniform' : 'weighted'];
    const found =
      this.cost > bound * slack && starts.length === 1 && goals.length === 1 && lookUp(space, starts[0], goals[0]);
    if (found) {
      bound = Math.max(bound, found.bound);
      if (found.route) this.offer(found.route);
    }
    this.goodEnough = bound * slack;
    if (this.cost > this.goodEnough) this.beginPass();
  }

  private get cost(): number {
    return this.route?.cost ?? this.costLimit;
  }

  /** Goes on until the meter shows `workLimit`. Returns whether the search is over. */
  advance(workLimit = Infinity): boolean {
    while (this.search) {
      if (!this.search.advance(workLimit)) return false;
      this.endPass(this.search);
    }
    return true;
  }

  private offer(route: Route): void {
    if (route.cost < this.cost) this.route = route;
  }

  private tryStraight(start: MeshPoint, goal: MeshPoint): void {
    const onward = straightCost(start, goal);
    if (onward >= this.cost) return;
    this.route = routeThrough([
      { meshPoint: start, onward },
      { meshPoint: goal, onward: 0 },
    ]);
  }

  private beginPass(): void {
    // Sliding may bring a route that the graph finds a little dearer below the best so far.
    const limit = this.space.isUniform ? this.cost : this.cost * (1 + MAX_GATE_ERROR);
    const graph = graphOf(this.space, this.detail);
    this.search =
      this.shared && this.detail === USUAL_DETAIL
        ? this.shared.treeIn(graph, this.goals).join(this.starts, limit)
        : new AStar(graph, this.starts, this.goals, this.heuristic, limit, this.meter);
  }

  private endPass(search: Pass): void {
    const onRoute = this.space.isUniform ? null : search.gateErrorsOnRoute();
    const routePoints = search.finish();
    this.search = null;
    this.expanded += search.expanded;
    if (routePoints)
      this.offer(this.space.isUniform ? routeThrough(routePoints) : straighten(routeThrough(routePoints)));
    if (!onRoute || this.detail !== USUAL_DETAIL || this.cost <= this.goodEnough) return;
    const finer = finerDetail(this.cost, search.gateError, onRoute);
    if (!finer) return;
    this.detail = finer;
    this.beginPass();
  }
}

export function cheapestRoute(
  space: WalkableSpace,
  starts: readonly MeshPoint[],
  goals: readonly MeshPoint[],
  costLimit?: number,
): Route | null {
  const search = new RouteSearch(space, starts, goals, null, costLimit);
  search.advance();
  return search.route;
}

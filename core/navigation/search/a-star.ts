import { magnitude } from '../../geometry/point.ts';
import type { VisibleSet } from '../graph/edge-finder.ts';
import { CORNER, NO_NODE, type Nodes, PORTAL } from '../graph/nodes.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { COLLINEAR } from '../ground/tolerances.ts';
import { type LandmarkBound, landmarkBound } from '../landmarks/landmark-bound.ts';
import type { Heuristic } from './heuristic.ts';
import { Refraction } from './refraction.ts';
import { retrace } from './retrace.ts';
import type { RoutePoint } from './route-point.ts';
import {
  BEND_COST,
  BEND_X,
  BEND_Y,
  BY_LINK,
  COST,
  NODE,
  PARENT,
  RATE,
  SearchState,
  UNCHECKED,
} from './search-state.ts';
import { checkSlide, MIN_SLIDE_SAVING } from './slides.ts';

/**
 * These factors stop near ties from multiplying the work. A new record is kept only if it costs less than `better`
 * times the best known. A node is expanded again only below `again` times the cost of its last expansion. Landmark
 * bounds are multiplied by `weight`. With area costs, these use up to half of the 2% error that a route may have.
 */
const EXACT = { better: 1 - 1e-12, again: 1 - 1e-12, weight: 1 };
const WEIGHTED = { better: 1 - 1e-4, again: 1 - 1e-3, weight: 1.008 };

/**
 * A* from any of the starts to the cheapest of the goals. It can be paused and resumed while the scene does not change.
 */
export class AStar {
  expanded = 0;
  private readonly nodes: Nodes;
  private readonly state = SearchState.acquire();
  private readonly refraction = new Refraction(3);
  private readonly visibleGoals = new Map<number, { goal: MeshPoint; rate: number }[]>();
  private readonly landmarks: LandmarkBound | null = null;
  private readonly tuning: typeof EXACT;
  private arrival: { record: number; goal: MeshPoint } | null = null;

  constructor(
    private readonly graph: VisibilityGraph,
    private readonly starts: readonly MeshPoint[],
    goals: readonly MeshPoint[],
    private readonly heuristic: Heuristic,
    /** Only routes cheaper than this are looked for. */
    private costLimit: number,
  ) {
    this.nodes = graph.nodes;
    this.tuning = graph.space.isUniform ? EXACT : WEIGHTED;
    for (const goal of goals) {
      const visibleSets = graph.visibleFrom(goal);
      if (goals.length === 1) this.landmarks = landmarkBound(graph, goal, visibleSets);
      for (const { rate, nodes } of visibleSets) {
        const visible = [{ goal, rate }];
        for (const node of nodes) this.visibleGoals.set(node, this.visibleGoals.get(node)?.concat(visible) ?? visible);
      }
    }
    starts.forEach((start, index) => {
      for (const visibleSet of graph.visibleFrom(start)) this.relax(-1 - index, start.x, start.y, 0, visibleSet);
    });
  }

  /** Expands at most that many nodes. Returns whether the search is over. */
  advance(budget: number): boolean {
    const { state, nodes } = this;
    for (const last = this.expanded + budget; (state.open.peekValue() ?? Infinity) < this.costLimit; ) {
      if (this.expanded >= last) return false;
      const record = state.open.pop() ?? 0;
      const { records, best, expandedAt } = state;
      const node = records[record + NODE] | 0;
      const optimistic = records[record + COST];
      if (optimistic > best[node] || optimistic >= expandedAt[node] * this.tuning.again) continue;
      if (records[record + UNCHECKED]) checkSlide(nodes, records, record, nodes.x[node], nodes.y[node]);
      best[node] = Math.min(best[node], records[record + COST]);
      if (records[record + COST] * this.tuning.better > optimistic) this.enqueue(record);
      else this.expand(record, node);
    }
    return true;
  }

  /** The lowest cost found so far to reach the node. */
  costOf(node: number): number {
    return this.state.best[node] ?? Infinity;
  }

  /** The route, or null if none is cheaper than `costLimit`. The search cannot be used after this. */
  finish(): RoutePoint[] | null {
    const { arrival, state } = this;
    const routePoints = arrival && retrace(this.graph, state.records, arrival.record, this.starts, arrival.goal);
    state.release();
    return routePoints;
  }

  private expand(record: number, node: number): void {
    const { graph, state } = this;
    const { x, y, kind, shape } = this.nodes;
    const { records } = state;
    const cost = records[record + COST];
    this.expanded++;
    state.expandedAt[node] = cost;
    if (kind[node] === PORTAL) {
      this.refraction.setSegment(x[node], y[node], shape[4 * node], shape[4 * node + 1]);
      this.refraction.setSource(records[record + BEND_X], records[record + BEND_Y], records[record + RATE]);
    }
    const goals = this.visibleGoals.get(node);
    if (goals) for (const { goal, rate } of goals) this.arrive(record, node, goal, rate);
    for (const visibleSet of graph.visibleFromNode(node)) {
      if (kind[node] === PORTAL) this.relaxThroughPortal(record, node, visibleSet);
      else if (kind[node] === CORNER && graph.space.isUniform) this.relaxTaut(record, node, visibleSet);
      else this.relax(record, x[node], y[node], cost, visibleSet);
    }
    if (!graph.linksFrom.size) return;
    for (const { link, target } of graph.linksFrom.get(node) ?? []) {
      if (cost + link.cost >= state.best[target]) continue;
      this.offer(this.addRecord(target, record, cost + link.cost, x[node], y[node], cost, BY_LINK));
    }
  }

  private arrive(parent: number, node: number, goal: MeshPoint, rate: number): void {
    const { nodes, state, refraction } = this;
    const [cost, before] = [state.records[parent + COST], state.records[parent + BEND_COST]];
    const isPortal = nodes.kind[node] === PORTAL;
    const optimistic = isPortal
      ? before + refraction.costTo(goal.x, goal.y, rate, this.costLimit - before)
      : cost + rate * magnitude(goal.x - nodes.x[node], goal.y - nodes.y[node]);
    if (optimistic >= this.costLimit) return;
    const record = this.addRecord(NO_NODE, parent, optimistic, refraction.x, refraction.y, cost, rate);
    if (isPortal) checkSlide(nodes, state.records, record, goal.x, goal.y);
    if (state.records[record + COST] >= this.costLimit) return;
    this.costLimit = state.records[record + COST];
    this.arrival = { record, goal };
  }

  private relax(parent: number, fromX: number, fromY: number, before: number, { rate, nodes }: VisibleSet): void {
    const { x, y } = this.nodes;
    this.state.reserve(x.length);
    const { best } = this.state;
    for (const target of nodes) {
      if (best[target] <= before) continue;
      const cost = before + rate * magnitude(x[target] - fromX, y[target] - fromY);
      if (cost < best[target] * this.tuning.better)
        this.offer(this.addRecord(target, parent, cost, fromX, fromY, before, rate));
    }
  }

  /** Relaxes only the taut edges: a shortest route always bends around a corner, never away from it. */
  private relaxTaut(parent: number, corner: number, { rate, nodes }: VisibleSet): void {
    const { x, y, shape } = this.nodes;
    this.state.reserve(x.length);
    const { records, best } = this.state;
    const before = records[parent + COST];
    const inX = x[corner] - records[parent + BEND_X];
    const inY = y[corner] - records[parent + BEND_Y];
    const wallX = shape[4 * corner] + shape[4 * corner + 2];
    const wallY = shape[4 * corner + 1] + shape[4 * corner + 3];
    const side = Math.sign(inX * wallY - inY * wallX);
    for (const target of nodes) {
      const outX = x[target] - x[corner];
      const outY = y[target] - y[corner];
      if (side * (inX * outY - inY * outX) < -COLLINEAR || side * (outX * wallY - outY * wallX) < 0) continue;
      const cost = before + rate * magnitude(outX, outY);
      if (cost >= best[target] * this.tuning.better) continue;
      this.offer(this.addRecord(target, parent, cost, x[corner], y[corner], before, rate));
    }
  }

  /** For each target, the crossing point slides along the portal to where it is cheapest for that target. */
  private relaxThroughPortal(parent: number, portal: number, { rate, nodes }: VisibleSet): void {
    const { state, refraction } = this;
    const { x, y } = this.nodes;
    state.reserve(x.length);
    const { best } = state;
    const atMiddle = state.records[parent + COST];
    const atSource = state.records[parent + BEND_COST];
    for (const target of nodes) {
      const costLimit = best[target] * this.tuning.better - atSource;
      const optimistic =
        costLimit > 0 ? refraction.costTo(x[target], y[target], rate, costLimit * (1 - MIN_SLIDE_SAVING)) : costLimit;
      if (optimistic >= costLimit) continue;
      const byMiddle = atMiddle + rate * magnitude(x[target] - x[portal], y[target] - y[portal]);
      if (optimistic < Math.min(byMiddle - atSource, costLimit) * (1 - MIN_SLIDE_SAVING)) {
        const record = this.addRecord(
          target,
          parent,
          atSource + optimistic,
          refraction.x,
          refraction.y,
          atSource,
          rate,
        );
        state.records[record + UNCHECKED] = 1;
        best[target] = Math.min(best[target], byMiddle);
        this.enqueue(record);
      } else if (byMiddle - atSource < costLimit) {
        this.offer(this.addRecord(target, parent, byMiddle, x[portal], y[portal], atMiddle, rate));
      }
    }
  }

  private addRecord(node: number, parent: number, cost: number, x: number, y: number, before: number, rate: number) {
    const record = this.state.newRecord();
    const { records } = this.state;
    records[record + NODE] = node;
    records[record + PARENT] = parent;
    records[record + COST] = cost;
    records[record + BEND_X] = x;
    records[record + BEND_Y] = y;
    records[record + BEND_COST] = before;
    records[record + RATE] = rate;
    records[record + UNCHECKED] = 0;
    return record;
  }

  /** For a record whose cost is exact. */
  private offer(record: number): void {
    const { records, best } = this.state;
    best[records[record + NODE] | 0] = records[record + COST];
    this.enqueue(record);
  }

  private enqueue(record: number): void {
    const { records, remaining, touched, open } = this.state;
    const { x, y, kind, shape } = this.nodes;
    const node = records[record + NODE] | 0;
    if (remaining[node] < 0) {
      remaining[node] = Math.max(
        this.heuristic.from(x[node], y[node]),
        (this.landmarks?.from(node) ?? 0) * this.tuning.weight,
      );
      touched.push(node);
    }
    let key = records[record + COST] + remaining[node];
    if (kind[node] === PORTAL) {
      // Both g and h are measured to the portal's middle, but the best crossing point may be at either end.
      const dx = x[node] - records[record + BEND_X];
      const dy = y[node] - records[record + BEND_Y];
      key -=
        (records[record + RATE] * Math.abs(dx * shape[4 * node] + dy * shape[4 * node + 1])) / (magnitude(dx, dy) || 1);
      key -= this.heuristic.rate * magnitude(shape[4 * node], shape[4 * node + 1]);
    }
    if (key < this.costLimit) open.push(record, key);
  }
}

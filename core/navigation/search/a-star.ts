import { magnitude } from '../../geometry/point.ts';
import { bearingAt, firstEdgeFrom } from '../graph/bearings.ts';
import { type EdgeList, STRAIGHT } from '../graph/edge-list.ts';
import { CORNER, GATE, JUNCTION } from '../graph/nodes.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { LandmarkBound } from '../landmarks/landmark-bound.ts';
import { matchedTableOf } from '../landmarks/matched-table.ts';
import type { Heuristic } from './heuristic.ts';
import { OpenList } from './open-list.ts';
import { retrace } from './retrace.ts';
import type { RoutePoint } from './route-point.ts';
import { BY_LINK, NO_EDGE, SearchState, START } from './search-state.ts';
import type { WorkMeter } from './work-meter.ts';

/** With area costs, bounds are multiplied by this, so that near ties do not multiply the work. A route may cost as much more. */
const WEIGHT = 1.004;
/** Two legs whose costs for each unit differ by less than this fraction cross ground of the same rate. */
const SAME_RATE = 1e-9;

/** One search of one graph. */
export type Pass = Pick<AStar, 'expanded' | 'gateError' | 'gateErrorsOnRoute' | 'advance' | 'finish'>;

/**
 * A* from any of the starts to the cheapest of the goals. It can be paused and resumed while the scene does not change.
 */
export class AStar {
  expanded = 0;
  /** The greatest gate error at the starts, the goals and the expanded nodes. */
  gateError = 0;
  readonly state = SearchState.acquire();
  readonly open: OpenList;
  /** The slot of the last node of the best route so far. */
  private arrival = START;

  constructor(
    private readonly graph: VisibilityGraph,
    starts: readonly MeshPoint[],
    goals: readonly MeshPoint[],
    heuristic: Heuristic,
    /** Only routes cheaper than this are looked for. */
    private costLimit: number,
    private readonly meter: WorkMeter | null,
    private readonly linksFrom = graph.linksFrom,
  ) {
    const { state } = this;
    const { endEdges } = state;
    for (const goal of goals) this.sweepFromEnd(goal);
    const goalEdgeEnd = endEdges.size;
    const edgeEnds = [goalEdgeEnd];
    for (const start of starts) {
      this.sweepFromEnd(start);
      edgeEnds.push(endEdges.size);
    }
    state.reserve(graph.nodes.count);
    const matched = goals.length === 1 ? matchedTableOf(graph) : null;
    const landmarks = matched && new LandmarkBound(graph.nodes, matched, goals[0], endEdges, goalEdgeEnd, meter);
    this.open = new OpenList(state, graph.nodes, heuristic, landmarks, graph.space.isUniform ? 1 : WEIGHT);

    const { target, cost } = endEdges;
    const { goalEdge } = state;
    for (let edge = 0; edge < goalEdgeEnd; edge++) {
      const known = goalEdge[target[edge]];
      if (known === NO_EDGE || cost[edge] < cost[known]) goalEdge[target[edge]] = edge;
    }
    let nearest = goalEdgeEnd;
    for (let edge = goalEdgeEnd; edge < endEdges.size; edge++) if (cost[edge] < cost[nearest]) nearest = edge;
    if (nearest < endEdges.size) landmarks?.guessLike(target[nearest]);
    // One start at a time, since two may see the same node.
    for (let i = 0; i < starts.length; i++) this.relax(START, 0, endEdges, edgeEnds[i], edgeEnds[i + 1]);
  }

  /** Goes on until the meter shows `workLimit`. Returns whether the search is over. */
  advance(workLimit: number): boolean {
    const { open, meter } = this;
    while (open.hasNext(this.costLimit)) {
      if (meter && meter.spent >= workLimit) return false;
      this.expand(open.take());
    }
    return true;
  }

  /** The gate errors at the nodes of the route that was found. */
  gateErrorsOnRoute(last = this.arrival): { sum: number; count: number } {
    const errors = { sum: 0, count: 0 };
    for (let slot = last; slot !== START; slot = this.state.parent[slot], errors.count++) {
      errors.sum += this.graph.sweeps.gateError[this.state.node[slot]];
    }
    return errors;
  }

  /** The route, or null if none is cheaper than `costLimit`. The search cannot be used after this. */
  finish(): RoutePoint[] | null {
    const routePoints = this.arrival === START ? null : retrace(this.graph, this.state, this.arrival);
    this.state.release();
    return routePoints;
  }

  private sweepFromEnd(meshPoint: MeshPoint): void {
    const finder = this.graph.finderOn(meshPoint.field);
    const { endEdges } = this.state;
    const first = endEdges.size;
    finder.findFrom(meshPoint, endEdges);
    this.state.closeEnd(meshPoint);
    this.gateError = Math.max(this.gateError, finder.gateError);
    this.meter?.countSweep(finder.visits, endEdges.size - first);
  }

  private expand(slot: number): void {
    const { graph, state } = this;
    const { sweeps, nodes } = graph;
    const node = state.node[slot];
    const cost = state.cost[slot];
    this.expanded++;
    graph.sweepFrom(node);
    state.reserve(nodes.count);
    this.meter?.countExpansion(graph, node);
    if (sweeps.gateError[node] > this.gateError) this.gateError = sweeps.gateError[node];

    const goalEdge = state.goalEdge[node];
    if (goalEdge !== NO_EDGE && cost + state.endEdges.cost[goalEdge] < this.costLimit) {
      this.costLimit = cost + state.endEdges.cost[goalEdge];
      this.arrival = slot;
    }
    this.relaxOnward(slot, node, cost);
  }

  /**
   * Relaxes only the edges that a cheapest route could go on by. It never turns back into the ground that it came by,
   * except around a corner, since the node before could have gone straight there.
   */
  private relaxOnward(slot: number, node: number, cost: number): void {
    const { state } = this;
    const { sweeps, nodes, edges } = this.graph;
    const first = sweeps.firstEdge[node];
    const cheapEnd = sweeps.cheapEnd[node];
    const end = sweeps.edgeEnd[node];
    const kind = nodes.kind[node];
    const borderRate = nodes.borderRate[node];
    if (kind === JUNCTION && borderRate === Infinity) {
      this.relaxLinks(slot, node, cost);
      this.relax(slot, cost, edges, first, end);
      return;
    }
    const isFirst = state.parent[slot] === START;
    const start = isFirst ? state.endOf(state.edge[slot]) : null;
    const inX = nodes.x[node] - (start ? start.x : nodes.x[state.node[state.parent[slot]]]);
    const inY = nodes.y[node] - (start ? start.y : nodes.y[state.node[state.parent[slot]]]);
    const legCost = (start ? state.endEdges : edges).cost[state.edge[slot]];
    if (borderRate < Infinity && !(legCost * (1 - SAME_RATE) < borderRate * magnitude(inX, inY))) {
      this.relax(slot, cost, edges, first, kind === GATE ? cheapEnd : end);
      return;
    }
    // The last leg of a bent edge does not come from the parent's direction.
    if (kind === CORNER && (start || edges.via[state.edge[slot]] === STRAIGHT))
      this.relaxTaut(slot, node, cost, inX, inY);
    else if (kind === CORNER || kind === JUNCTION) this.relax(slot, cost, edges, first, cheapEnd);
    this.relax(slot, cost, edges, cheapEnd, end);
  }

  /** The edges are picked with no branch, since a processor cannot predict which will pass. */
  private relax(slot: number, before: number, edges: EdgeList, first: number, end: number): void {
    const { target, cost } = edges;
    const { toBeat, picked } = this.state;
    let count = 0;
    for (let edge = first; edge < end; edge++) {
      picked[count] = edge;
      count += +(before + cost[edge] < toBeat[target[edge]]);
    }
    if (count) this.open.reachAlong(slot, edges, count);
  }

  /** Relaxes only the taut edges: a shortest route always bends around a corner, never away from it. */
  private relaxTaut(slot: number, corner: number, before: number, inX: number, inY: number): void {
    const { sweeps, edges, nodes } = this.graph;
    const first = sweeps.firstEdge[corner];
    const end = sweeps.cheapEnd[corner];
    const ahead = bearingAt(nodes, corner, inX, inY);
    // Bearings are rounded, so the range has a margin.
    const low = firstEdgeFrom(Math.min(0, ahead) - 1, edges, first, end);
    this.relax(slot, before, edges, low, firstEdgeFrom(Math.max(0, ahead) + 2, edges, low, end));
  }

  private relaxLinks(slot: number, node: number, before: number): void {
    const { state } = this;
    for (const { link, target } of this.linksFrom.get(node) ?? []) {
      if (before + link.cost >= state.toBeat[target]) continue;
      state.linkEdge.size = 0;
      state.linkEdge.add(target, link.cost, STRAIGHT);
      this.relax(slot, before, state.linkEdge, 0, 1);
      state.edge[state.slotOf[target]] = BY_LINK;
    }
  }
}

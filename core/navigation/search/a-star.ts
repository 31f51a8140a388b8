import { magnitude } from '../../geometry/point.ts';
import type { View } from '../graph/lookout.ts';
import { CORNER, GATE, NO_NODE, type Nodes } from '../graph/nodes.ts';
import type { RouteGraph } from '../graph/route-graph.ts';
import type { Spot } from '../ground/spot.ts';
import { IN_LINE } from '../ground/tolerances.ts';
import type { Estimate } from './estimate.ts';
import { GateCrossing } from './gate-crossing.ts';
import { BEND_COST, BEND_X, BEND_Y, BOUND, COST, KEY, LABEL_SIZE, Labels, PARENT, RATE } from './labels.ts';
import type { Stop } from './stops.ts';

/** A node is searched from again only for a saving of this share or more, so that near ties cannot multiply. */
const LEAST_SAVING = { uniform: 1e-12, priced: 1e-4 };
/** In place of a rate, for a node reached by a link. */
const BY_LINK = 0;

/** How a point was reached: from which expansion or start, and where exactly it left that. */
interface Way {
  parent: number;
  bendX: number;
  bendY: number;
}

interface Expansion extends Way {
  node: number;
  byLink: boolean;
}

/** A* from some spots to the cheapest of some others. It can be stopped and resumed while the scene stays the same. */
export class AStar {
  /**
   * Each expansion, with its node's label as it then was. Labels cannot serve as the way back, since a gate's may be
   * bettered by a node that was reached through it.
   */
  private readonly trail: Expansion[] = [];
  /** The expansion or start that is being spread from. */
  private parent = 0;
  private readonly nodes: Nodes;
  private readonly labels = Labels.take();
  private readonly crossing: GateCrossing;
  private readonly goalsInSight = new Map<number, { goal: Spot; rate: number }[]>();
  private readonly worthwhile: number;
  private arrival: (Way & { goal: Spot }) | null = null;
  /** Where the way found by the last call of `costVia` leaves its node, and the cost up to there. */
  private bendX = 0.5;
  private bendY = 0.5;
  private bendCost = 0.5;

  constructor(
    private readonly graph: RouteGraph,
    private readonly starts: readonly Spot[],
    goals: readonly Spot[],
    private readonly estimate: Estimate,
    /** Only routes cheaper than this are looked for. */
    private toBeat: number,
  ) {
    this.nodes = graph.nodes;
    this.crossing = new GateCrossing(graph.nodes);
    this.worthwhile = 1 - LEAST_SAVING[graph.territory.isUniform ? 'uniform' : 'priced'];
    for (const goal of goals) {
      for (const { rate, nodes } of graph.viewsFrom(goal)) {
        for (const node of nodes) this.goalsInSight.set(node, [...(this.goalsInSight.get(node) ?? []), { goal, rate }]);
      }
    }
    starts.forEach((start, index) => {
      this.bendAt(start.x, start.y, 0);
      this.parent = -1 - index;
      this.spread(NO_NODE, graph.viewsFrom(start));
    });
  }

  get expanded(): number {
    return this.trail.length;
  }

  /** Expands at most that many nodes. Returns whether the search is over. */
  advance(budget: number): boolean {
    const { open } = this.labels;
    for (const last = this.expanded + budget; ; ) {
      const key = open.peekValue();
      if (key === undefined || key >= this.toBeat) return true;
      if (this.expanded >= last) return false;
      const node = open.pop() ?? 0;
      if (key !== this.labels.values[node * LABEL_SIZE + KEY]) continue;
      this.expand(node);
    }
  }

  /** The route found, or null if none beat the given cost. The search cannot be used after this. */
  finish(): Stop[] | null {
    const stops = this.arrival && this.retrace(this.arrival, this.arrival.goal);
    this.labels.giveBack();
    return stops;
  }

  private expand(node: number): void {
    const { x, y, kind } = this.nodes;
    const { values } = this.labels;
    const label = node * LABEL_SIZE;
    const cost = values[label + COST];
    this.parent = this.expanded;
    const [bendX, bendY, rate] = [values[label + BEND_X], values[label + BEND_Y], values[label + RATE]];
    this.trail.push({ node, parent: values[label + PARENT], bendX, bendY, byLink: rate === BY_LINK });
    if (kind[node] === GATE) this.crossing.begin(node, bendX, bendY, rate);
    this.bendAt(x[node], y[node], cost);
    for (const { goal, rate } of this.goalsInSight.get(node) ?? []) {
      const total = this.costVia(node, goal.x, goal.y, rate, this.toBeat);
      if (total >= this.toBeat) continue;
      this.toBeat = total;
      this.arrival = { parent: this.parent, bendX: this.bendX, bendY: this.bendY, goal };
    }
    const views = this.graph.viewsOf(node);
    if (kind[node] === CORNER && this.graph.territory.isUniform) this.spreadTaut(node, views[0]);
    else this.spread(node, views);
    for (const { hop, target } of this.graph.hopsFrom.get(node) ?? []) {
      if (cost + hop.cost < this.labels.costOf(target)) this.reach(target, cost + hop.cost, BY_LINK);
    }
  }

  private bendAt(x: number, y: number, cost: number): void {
    this.bendX = x;
    this.bendY = y;
    this.bendCost = cost;
  }

  /** The whole cost to a point in the node's sight. At a gate, the crossing slides to where it suits that point. */
  private costVia(node: number, x: number, y: number, rate: number, toBeat: number): number {
    if (node === NO_NODE || this.nodes.kind[node] !== GATE) {
      return this.bendCost + rate * magnitude(x - this.bendX, y - this.bendY);
    }
    const { crossing } = this;
    const before = this.labels.values[node * LABEL_SIZE + BEND_COST];
    const cost = before + crossing.costTo(x, y, rate, toBeat - before);
    this.bendAt(crossing.x, crossing.y, before + crossing.costBefore);
    return cost;
  }

  private spread(node: number, views: readonly View[]): void {
    const { labels } = this;
    const { x, y } = this.nodes;
    labels.makeRoom(x.length);
    for (const { rate, nodes } of views) {
      for (const target of nodes) {
        const toBeat = labels.costOf(target) * this.worthwhile;
        const cost = this.costVia(node, x[target], y[target], rate, toBeat);
        if (cost >= toBeat) continue;
        // A leg from a crossing that slid may pass over other ground as well.
        const meanRate = (cost - this.bendCost) / magnitude(x[target] - this.bendX, y[target] - this.bendY);
        this.reach(target, cost, meanRate > 0 && meanRate < Infinity ? meanRate : rate);
      }
    }
  }

  /** A shortest route goes on round a corner the way that it came, and never swings away from it. */
  private spreadTaut(node: number, { rate, nodes }: View): void {
    const { labels, bendX, bendY, bendCost } = this;
    const { x, y, shape } = this.nodes;
    labels.makeRoom(x.length);
    const inX = bendX - labels.values[node * LABEL_SIZE + BEND_X];
    const inY = bendY - labels.values[node * LABEL_SIZE + BEND_Y];
    const wallX = shape[4 * node] + shape[4 * node + 2];
    const wallY = shape[4 * node + 1] + shape[4 * node + 3];
    const side = Math.sign(inX * wallY - inY * wallX);
    for (const target of nodes) {
      const outX = x[target] - bendX;
      const outY = y[target] - bendY;
      if (side * (inX * outY - inY * outX) < -IN_LINE || side * (outX * wallY - outY * wallX) < 0) continue;
      const cost = bendCost + rate * magnitude(outX, outY);
      if (cost < labels.costOf(target) * this.worthwhile) this.reach(target, cost, rate);
    }
  }

  private reach(node: number, cost: number, rate: number): void {
    const { values, owner, search, open } = this.labels;
    const { x, y, kind, shape } = this.nodes;
    const label = node * LABEL_SIZE;
    if (owner[node] !== search) values[label + BOUND] = this.estimate.from(x[node], y[node]);
    owner[node] = search;
    let key = cost + values[label + BOUND];
    if (kind[node] === GATE) {
      // The cost is to the gate's middle, and the best crossing may lie at either end.
      const [halfX, halfY] = [shape[4 * node], shape[4 * node + 1]];
      const [dx, dy] = [x[node] - this.bendX, y[node] - this.bendY];
      key -= (rate * Math.abs(dx * halfX + dy * halfY)) / (magnitude(dx, dy) || 1);
      key -= this.estimate.rate * magnitude(halfX, halfY);
    }
    values[label + COST] = cost;
    values[label + KEY] = key;
    values[label + BEND_X] = this.bendX;
    values[label + BEND_Y] = this.bendY;
    values[label + BEND_COST] = this.bendCost;
    values[label + RATE] = rate;
    values[label + PARENT] = this.parent;
    if (key < this.toBeat) open.push(node, key);
  }

  private retrace(arrival: Way, goal: Spot): Stop[] {
    const { nodes, graph, trail } = this;
    const stops: Stop[] = [{ spot: goal }];
    let way: Way & Partial<Expansion> = arrival;
    for (; way.parent >= 0; way = trail[way.parent]) {
      const { node } = trail[way.parent];
      const [place, next] = [nodes.place[node], way.node];
      if (nodes.kind[node] === GATE && typeof place === 'number') {
        stops.push({ spot: nodes.spotOnGate(node, way.bendX, way.bendY), border: place });
      } else {
        const hop = way.byLink ? graph.hopsFrom.get(node)?.find(({ target }) => target === next)?.hop : undefined;
        stops.push({ spot: nodes.spotOf(node), hop });
      }
    }
    stops.push({ spot: this.starts[-1 - way.parent] });
    return stops.reverse();
  }
}

import { magnitude } from '../../geometry/point.ts';
import type { View } from '../graph/lookout.ts';
import { CORNER, GATE, NO_NODE, type Nodes } from '../graph/nodes.ts';
import type { RouteGraph } from '../graph/route-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { IN_LINE } from '../ground/tolerances.ts';
import { type LandmarkBound, landmarkBound } from '../landmarks/landmark-bound.ts';
import type { Estimate } from './estimate.ts';
import { BEND_COST, BEND_X, BEND_Y, BY_LINK, COST, Frontier, NODE, PARENT, RATE, UNCHECKED } from './frontier.ts';
import { Refraction } from './refraction.ts';
import { retrace } from './retrace.ts';
import { checkSlide, WORTHWHILE_SLIDE } from './slides.ts';
import type { Stop } from './stops.ts';

/**
 * So that near ties cannot multiply, a way must cost `better` times the best known to be kept, and `again` times the last
 * to be searched from anew. Landmarks' bounds count `weight` times. Priced routes spend up to half their 2% on these.
 */
const EXACT = { better: 1 - 1e-12, again: 1 - 1e-12, weight: 1 };
const PRICED = { better: 1 - 1e-4, again: 1 - 1e-3, weight: 1.008 };

/** A* from some mesh points to the cheapest of some others. It can be stopped and resumed while the scene stays the same. */
export class AStar {
  expanded = 0;
  private readonly nodes: Nodes;
  private readonly frontier = Frontier.take();
  private readonly refraction = new Refraction(3);
  private readonly goalsInSight = new Map<number, { goal: MeshPoint; rate: number }[]>();
  private readonly landmarks: LandmarkBound | null = null;
  private readonly tuning: typeof EXACT;
  private arrival: { way: number; goal: MeshPoint } | null = null;

  constructor(
    private readonly graph: RouteGraph,
    private readonly starts: readonly MeshPoint[],
    goals: readonly MeshPoint[],
    private readonly estimate: Estimate,
    /** Only routes cheaper than this are looked for. */
    private toBeat: number,
  ) {
    this.nodes = graph.nodes;
    this.tuning = graph.space.isUniform ? EXACT : PRICED;
    for (const goal of goals) {
      const views = graph.viewsFrom(goal);
      if (goals.length === 1) this.landmarks = landmarkBound(graph, goal, views);
      for (const { rate, nodes } of views) {
        const sighting = [{ goal, rate }];
        for (const node of nodes)
          this.goalsInSight.set(node, this.goalsInSight.get(node)?.concat(sighting) ?? sighting);
      }
    }
    starts.forEach((start, index) => {
      for (const view of graph.viewsFrom(start)) this.spread(-1 - index, start.x, start.y, 0, view);
    });
  }

  /** Expands at most that many nodes. Returns whether the search is over. */
  advance(budget: number): boolean {
    const { frontier, nodes } = this;
    for (const last = this.expanded + budget; (frontier.open.peekValue() ?? Infinity) < this.toBeat; ) {
      if (this.expanded >= last) return false;
      const way = frontier.open.pop() ?? 0;
      const { ways, best, settled } = frontier;
      const node = ways[way + NODE] | 0;
      const hoped = ways[way + COST];
      if (hoped > best[node] || hoped >= settled[node] * this.tuning.again) continue;
      if (ways[way + UNCHECKED]) checkSlide(nodes, ways, way, nodes.x[node], nodes.y[node]);
      best[node] = Math.min(best[node], ways[way + COST]);
      if (ways[way + COST] * this.tuning.better > hoped) this.enqueue(way);
      else this.expand(way, node);
    }
    return true;
  }

  /** The least that it has found the node to cost. */
  costOf(node: number): number {
    return this.frontier.best[node] ?? Infinity;
  }

  /** The route found, or null if none beat the given cost. The search cannot be used after this. */
  finish(): Stop[] | null {
    const { arrival, frontier } = this;
    const stops = arrival && retrace(this.graph, frontier.ways, arrival.way, this.starts, arrival.goal);
    frontier.giveBack();
    return stops;
  }

  private expand(way: number, node: number): void {
    const { graph, frontier } = this;
    const { x, y, kind, shape } = this.nodes;
    const { ways } = frontier;
    const cost = ways[way + COST];
    this.expanded++;
    frontier.settled[node] = cost;
    if (kind[node] === GATE) {
      this.refraction.setStretch(x[node], y[node], shape[4 * node], shape[4 * node + 1]);
      this.refraction.setSource(ways[way + BEND_X], ways[way + BEND_Y], ways[way + RATE]);
    }
    const goals = this.goalsInSight.get(node);
    if (goals) for (const { goal, rate } of goals) this.arrive(way, node, goal, rate);
    for (const view of graph.viewsOf(node)) {
      if (kind[node] === GATE) this.spreadThroughGate(way, node, view);
      else if (kind[node] === CORNER && graph.space.isUniform) this.spreadTaut(way, node, view);
      else this.spread(way, x[node], y[node], cost, view);
    }
    if (!graph.hopsFrom.size) return;
    for (const { hop, target } of graph.hopsFrom.get(node) ?? []) {
      if (cost + hop.cost >= frontier.best[target]) continue;
      this.offer(this.addWay(target, way, cost + hop.cost, x[node], y[node], cost, BY_LINK));
    }
  }

  private arrive(parent: number, node: number, goal: MeshPoint, rate: number): void {
    const { nodes, frontier, refraction } = this;
    const [cost, before] = [frontier.ways[parent + COST], frontier.ways[parent + BEND_COST]];
    const isGate = nodes.kind[node] === GATE;
    const hoped = isGate
      ? before + refraction.costTo(goal.x, goal.y, rate, this.toBeat - before)
      : cost + rate * magnitude(goal.x - nodes.x[node], goal.y - nodes.y[node]);
    if (hoped >= this.toBeat) return;
    const way = this.addWay(NO_NODE, parent, hoped, refraction.x, refraction.y, cost, rate);
    if (isGate) checkSlide(nodes, frontier.ways, way, goal.x, goal.y);
    if (frontier.ways[way + COST] >= this.toBeat) return;
    this.toBeat = frontier.ways[way + COST];
    this.arrival = { way, goal };
  }

  private spread(parent: number, fromX: number, fromY: number, before: number, { rate, nodes }: View): void {
    const { x, y } = this.nodes;
    this.frontier.makeRoom(x.length);
    const { best } = this.frontier;
    for (const target of nodes) {
      if (best[target] <= before) continue;
      const cost = before + rate * magnitude(x[target] - fromX, y[target] - fromY);
      if (cost < best[target] * this.tuning.better)
        this.offer(this.addWay(target, parent, cost, fromX, fromY, before, rate));
    }
  }

  /** A shortest route goes on round a corner the way that it came, and never swings away from it. */
  private spreadTaut(parent: number, corner: number, { rate, nodes }: View): void {
    const { x, y, shape } = this.nodes;
    this.frontier.makeRoom(x.length);
    const { ways, best } = this.frontier;
    const before = ways[parent + COST];
    const inX = x[corner] - ways[parent + BEND_X];
    const inY = y[corner] - ways[parent + BEND_Y];
    const wallX = shape[4 * corner] + shape[4 * corner + 2];
    const wallY = shape[4 * corner + 1] + shape[4 * corner + 3];
    const side = Math.sign(inX * wallY - inY * wallX);
    for (const target of nodes) {
      const outX = x[target] - x[corner];
      const outY = y[target] - y[corner];
      if (side * (inX * outY - inY * outX) < -IN_LINE || side * (outX * wallY - outY * wallX) < 0) continue;
      const cost = before + rate * magnitude(outX, outY);
      if (cost >= best[target] * this.tuning.better) continue;
      this.offer(this.addWay(target, parent, cost, x[corner], y[corner], before, rate));
    }
  }

  /** For each target, the crossing slides along the gate to where it suits that target. */
  private spreadThroughGate(parent: number, gate: number, { rate, nodes }: View): void {
    const { frontier, refraction } = this;
    const { x, y } = this.nodes;
    frontier.makeRoom(x.length);
    const { best } = frontier;
    const atMiddle = frontier.ways[parent + COST];
    const atSource = frontier.ways[parent + BEND_COST];
    for (const target of nodes) {
      const toBeat = best[target] * this.tuning.better - atSource;
      const hoped =
        toBeat > 0 ? refraction.costTo(x[target], y[target], rate, toBeat * (1 - WORTHWHILE_SLIDE)) : toBeat;
      if (hoped >= toBeat) continue;
      const byMiddle = atMiddle + rate * magnitude(x[target] - x[gate], y[target] - y[gate]);
      if (hoped < Math.min(byMiddle - atSource, toBeat) * (1 - WORTHWHILE_SLIDE)) {
        const way = this.addWay(target, parent, atSource + hoped, refraction.x, refraction.y, atSource, rate);
        frontier.ways[way + UNCHECKED] = 1;
        best[target] = Math.min(best[target], byMiddle);
        this.enqueue(way);
      } else if (byMiddle - atSource < toBeat) {
        this.offer(this.addWay(target, parent, byMiddle, x[gate], y[gate], atMiddle, rate));
      }
    }
  }

  private addWay(node: number, parent: number, cost: number, x: number, y: number, before: number, rate: number) {
    const way = this.frontier.newWay();
    const { ways } = this.frontier;
    ways[way + NODE] = node;
    ways[way + PARENT] = parent;
    ways[way + COST] = cost;
    ways[way + BEND_X] = x;
    ways[way + BEND_Y] = y;
    ways[way + BEND_COST] = before;
    ways[way + RATE] = rate;
    ways[way + UNCHECKED] = 0;
    return way;
  }

  /** For a way whose cost is sure. */
  private offer(way: number): void {
    const { ways, best } = this.frontier;
    best[ways[way + NODE] | 0] = ways[way + COST];
    this.enqueue(way);
  }

  private enqueue(way: number): void {
    const { ways, rest, met, open } = this.frontier;
    const { x, y, kind, shape } = this.nodes;
    const node = ways[way + NODE] | 0;
    if (rest[node] < 0) {
      rest[node] = Math.max(
        this.estimate.from(x[node], y[node]),
        (this.landmarks?.from(node) ?? 0) * this.tuning.weight,
      );
      met.push(node);
    }
    let key = ways[way + COST] + rest[node];
    if (kind[node] === GATE) {
      // Both parts are to the gate's middle, and the best crossing may lie at either end.
      const dx = x[node] - ways[way + BEND_X];
      const dy = y[node] - ways[way + BEND_Y];
      key -= (ways[way + RATE] * Math.abs(dx * shape[4 * node] + dy * shape[4 * node + 1])) / (magnitude(dx, dy) || 1);
      key -= this.estimate.rate * magnitude(shape[4 * node], shape[4 * node + 1]);
    }
    if (key < this.toBeat) open.push(way, key);
  }
}

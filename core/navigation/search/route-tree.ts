import { EdgeList } from '../graph/edge-list.ts';
import type { LinkEdge, VisibilityGraph } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { AStar, type Pass } from './a-star.ts';
import { Heuristic } from './heuristic.ts';
import { retrace } from './retrace.ts';
import type { RoutePoint } from './route-point.ts';
import { NO_EDGE, START } from './search-state.ts';
import type { WorkMeter } from './work-meter.ts';

/** The tree grows by this much work between two looks at whether it has reached the start. */
const GROWTH = 64;

function reversedLinks({ linksFrom }: VisibilityGraph): Map<number, LinkEdge[]> {
  const linksTo = new Map<number, LinkEdge[]>();
  for (const [source, edges] of linksFrom) {
    for (const { link, target } of edges)
      linksTo.set(target, [...(linksTo.get(target) ?? []), { link, target: source }]);
  }
  return linksTo;
}

/** Each point takes over the leg that led to it. */
function turnedAround(points: RoutePoint[]): RoutePoint[] {
  points.reverse();
  for (const [i, point] of points.entries()) {
    point.onward = points[i + 1]?.onward ?? 0;
    point.link = points[i + 1]?.link;
  }
  return points;
}

/**
 * The cheapest routes from everywhere to one goal: Dijkstra's algorithm outwards from the goal, against the direction
 * of links. It grows only as far as the starts that join it, and is valid while the scene does not change.
 */
export class RouteTree {
  readonly search: AStar;
  readonly linksTo: Map<number, LinkEdge[]>;
  private isFullGrown = false;

  constructor(
    readonly graph: VisibilityGraph,
    goals: readonly MeshPoint[],
    readonly meter: WorkMeter,
  ) {
    this.linksTo = reversedLinks(graph);
    this.search = new AStar(graph, goals, [], new Heuristic(graph.space, []), Infinity, meter, this.linksTo);
  }

  /** Every node that costs less than this is settled. */
  get radius(): number {
    return this.isFullGrown ? Infinity : this.search.open.front;
  }

  grow(workLimit: number): void {
    this.isFullGrown = this.search.advance(Math.min(workLimit, this.meter.spent + GROWTH));
  }

  /** Only routes cheaper than `costLimit` are looked for. */
  join(starts: readonly MeshPoint[], costLimit: number): Pass {
    return new Branch(this, starts, costLimit);
  }
}

/** The way from some starts into a tree, by the best of the nodes that they see. */
class Branch implements Pass {
  readonly expanded = 0;
  private ownGateError = 0;
  private readonly edges = new EdgeList();
  private readonly starts: { meshPoint: MeshPoint; edgeEnd: number }[] = [];
  private best = NO_EDGE;

  constructor(
    private readonly tree: RouteTree,
    starts: readonly MeshPoint[],
    private costLimit: number,
  ) {
    for (const meshPoint of starts) {
      const finder = tree.graph.finderOn(meshPoint.field);
      const first = this.edges.size;
      finder.findFrom(meshPoint, this.edges);
      this.starts.push({ meshPoint, edgeEnd: this.edges.size });
      this.ownGateError = Math.max(this.ownGateError, finder.gateError);
      tree.meter.countSweep(finder.visits, this.edges.size - first);
    }
    tree.search.state.reserve(tree.graph.nodes.count);
  }

  get gateError(): number {
    return Math.max(this.ownGateError, this.tree.search.gateError);
  }

  gateErrorsOnRoute() {
    const { search } = this.tree;
    return search.gateErrorsOnRoute(this.best === NO_EDGE ? START : search.state.slotOf[this.edges.target[this.best]]);
  }

  advance(workLimit: number): boolean {
    while (!this.isDecided()) {
      if (this.tree.meter.spent >= workLimit) return false;
      this.tree.grow(workLimit);
    }
    return true;
  }

  finish(): RoutePoint[] | null {
    const { edges, best, tree } = this;
    const start = this.starts.find(({ edgeEnd }) => best < edgeEnd);
    if (best === NO_EDGE || !start) return null;
    const { state } = tree.search;
    const node = edges.target[best];
    // To the tree's search, the start is a goal. It must not stay one, or the search would end there.
    state.goalEdge[node] = state.endEdges.size;
    state.endEdges.add(node, edges.cost[best], edges.via[best]);
    state.closeEnd(start.meshPoint);
    const graph = { nodes: tree.graph.nodes, edges: tree.graph.edges, linksFrom: tree.linksTo };
    const points = retrace(graph, state, state.slotOf[node]);
    state.goalEdge[node] = NO_EDGE;
    return turnedAround(points);
  }

  /** Picks the best of the nodes that the tree has settled. Returns whether no other node can be better. */
  private isDecided(): boolean {
    const { target, cost, size } = this.edges;
    const { state } = this.tree.search;
    let leastUnsettled = Infinity;
    for (let edge = 0; edge < size; edge++) {
      const node = target[edge];
      const slot = state.slotOf[node];
      if (state.toBeat[node] === Infinity || state.key[slot] !== Infinity)
        leastUnsettled = Math.min(leastUnsettled, cost[edge]);
      else if (state.cost[slot] + cost[edge] < this.costLimit) {
        this.costLimit = state.cost[slot] + cost[edge];
        this.best = edge;
      }
    }
    return this.tree.radius + leastUnsettled >= this.costLimit;
  }
}

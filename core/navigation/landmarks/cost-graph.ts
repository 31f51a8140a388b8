import FlatQueue from 'flatqueue';
import { EdgeList, STRAIGHT } from '../graph/edge-list.ts';
import { CORNER } from '../graph/nodes.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';

/**
 * A whole visibility graph with every edge two-way, for finding the true cost between any two nodes. A search reaches a
 * corner only along a tangent, but walking straight to the corner is often cheaper, so those edges are here too.
 */
export class CostGraph {
  /** By node: where its edges start in the two lists below. */
  private readonly edgeStart: Int32Array;
  private readonly target: Int32Array;
  private readonly cost: Float64Array;

  /** Call `makeEveryNode` on the graph first. */
  constructor(private readonly graph: VisibilityGraph) {
    const { nodes, linksFrom } = graph;
    const found = new EdgeList();
    const foundEnd = Int32Array.from({ length: nodes.count }, (_, node) => {
      graph.finderOn(nodes.field[node]).findFrom(nodes.meshPointOf(node), found);
      for (const { link, target } of linksFrom.get(node) ?? []) found.add(target, link.cost, STRAIGHT);
      return found.size;
    });
    const forEachEdge = (visit: (from: number, to: number, cost: number) => void) => {
      for (let node = 0, edge = 0; node < nodes.count; node++) {
        for (; edge < foundEnd[node]; edge++) {
          visit(node, found.target[edge], found.cost[edge]);
          // The sweep from the other end finds every other edge itself.
          if (nodes.kind[node] === CORNER || found.via[edge] !== STRAIGHT)
            visit(found.target[edge], node, found.cost[edge]);
        }
      }
    };
    const edgeStart = new Int32Array(nodes.count + 1);
    forEachEdge((from) => edgeStart[from]++);
    for (let node = 0; node < nodes.count; node++) edgeStart[node + 1] += edgeStart[node];
    this.target = new Int32Array(edgeStart[nodes.count]);
    this.cost = new Float64Array(edgeStart[nodes.count]);
    forEachEdge((from, to, cost) => {
      this.target[--edgeStart[from]] = to;
      this.cost[edgeStart[from]] = cost;
    });
    this.edgeStart = edgeStart;
  }

  /** Every node's cost from the nearest root, by Dijkstra's algorithm. */
  costsFrom(roots: readonly number[]): Float64Array {
    const { edgeStart, target, cost, graph } = this;
    const costs = new Float64Array(graph.nodes.count).fill(Infinity);
    const queue = new FlatQueue<number>();
    const reach = (node: number, total: number) => {
      costs[node] = total;
      queue.push(node, total);
    };
    for (const root of roots) {
      reach(root, 0);
      // Two corners are joined only if the line is tangent to one of them.
      const seen = new EdgeList();
      graph.finderOn(graph.nodes.field[root]).findAllFrom(graph.nodes.meshPointOf(root), seen);
      for (let edge = 0; edge < seen.size; edge++) {
        if (seen.cost[edge] < costs[seen.target[edge]]) reach(seen.target[edge], seen.cost[edge]);
      }
    }
    for (let before = queue.peekValue(); before !== undefined; before = queue.peekValue()) {
      const node = queue.pop() ?? 0;
      if (before > costs[node]) continue;
      for (let edge = edgeStart[node], end = edgeStart[node + 1]; edge < end; edge++) {
        if (before + cost[edge] < costs[target[edge]]) reach(target[edge], before + cost[edge]);
      }
    }
    return costs;
  }
}

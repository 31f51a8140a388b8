import { magnitude } from '../../geometry/point.ts';
import { CORNER } from '../graph/nodes.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import { AStar } from '../search/a-star.ts';
import { Heuristic } from '../search/heuristic.ts';

/** Returns a function that gives every node's cost from the nearest root. Call `makeEveryNode` on the graph first. */
export function costFinder(graph: VisibilityGraph): (roots: readonly number[]) => Float64Array {
  const { nodes, space } = graph;
  const { x, y } = nodes;
  const visibleFromCorner = nodes.kind.map((kind, node) =>
    kind === CORNER ? graph.visibleFrom(nodes.meshPointOf(node)) : [],
  );
  return (roots) => {
    const starts = roots.map((root) => nodes.meshPointOf(root));
    const search = new AStar(graph, starts, [], new Heuristic(space, []), Infinity);
    search.advance(Infinity);
    const costs = Float64Array.from(x, (_, node) => search.costOf(node));
    search.finish();

    // The search reaches a corner only along a tangent. Walking straight to the corner is often cheaper.
    const step = (from: number, to: number, rate: number) => {
      costs[to] = Math.min(costs[to], costs[from] + rate * magnitude(x[to] - x[from], y[to] - y[from]));
    };
    roots.forEach((root, i) => {
      costs[root] = 0;
      for (const visibleSet of graph.visibleWithAllCorners(starts[i]))
        for (const node of visibleSet.nodes) step(root, node, visibleSet.rate);
    });
    visibleFromCorner.forEach((visibleSets, corner) => {
      for (const visibleSet of visibleSets) for (const node of visibleSet.nodes) step(node, corner, visibleSet.rate);
    });
    return costs;
  };
}

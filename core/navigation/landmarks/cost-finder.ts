import { magnitude } from '../../geometry/point.ts';
import { CORNER } from '../graph/nodes.ts';
import type { RouteGraph } from '../graph/route-graph.ts';
import { AStar } from '../search/a-star.ts';
import { Estimate } from '../search/estimate.ts';

/** Returns a function that gives each node's cost from the nearest of some others. The graph must have all its nodes. */
export function costFinder(graph: RouteGraph): (roots: readonly number[]) => Float64Array {
  const { nodes, space } = graph;
  const { x, y } = nodes;
  const allRound = nodes.kind.map((kind, node) => (kind === CORNER ? graph.viewsFrom(nodes.meshPointOf(node)) : []));
  return (roots) => {
    const starts = roots.map((root) => nodes.meshPointOf(root));
    const search = new AStar(graph, starts, [], new Estimate(space, []), Infinity);
    search.advance(Infinity);
    const costs = Float64Array.from(x, (_, node) => search.costOf(node));
    search.finish();

    // A search reaches a corner only to brush past it, and walking straight up to it is often cheaper.
    const step = (from: number, to: number, rate: number) => {
      costs[to] = Math.min(costs[to], costs[from] + rate * magnitude(x[to] - x[from], y[to] - y[from]));
    };
    roots.forEach((root, i) => {
      costs[root] = 0;
      for (const view of graph.cornersInSight(starts[i])) for (const node of view.nodes) step(root, node, view.rate);
    });
    allRound.forEach((views, corner) => {
      for (const view of views) for (const node of view.nodes) step(node, corner, view.rate);
    });
    return costs;
  };
}

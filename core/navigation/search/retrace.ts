import { GATE } from '../graph/nodes.ts';
import type { RouteGraph } from '../graph/route-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { BEND_X, BEND_Y, BY_LINK, NODE, PARENT, RATE } from './frontier.ts';
import type { Stop } from './stops.ts';

/** The stops of the route whose last way that is. */
export function retrace(
  graph: RouteGraph,
  ways: Float64Array,
  last: number,
  starts: readonly MeshPoint[],
  goal: MeshPoint,
): Stop[] {
  const { nodes } = graph;
  const stops: Stop[] = [{ meshPoint: goal }];
  let way = last;
  for (; ways[way + PARENT] >= 0; way = ways[way + PARENT]) {
    const node = ways[ways[way + PARENT] + NODE];
    const [place, next] = [nodes.place[node], ways[way + NODE]];
    if (nodes.kind[node] === GATE && typeof place === 'number') {
      stops.push({ meshPoint: nodes.meshPointOnGate(node, ways[way + BEND_X], ways[way + BEND_Y]), border: place });
    } else {
      const hops = ways[way + RATE] === BY_LINK ? graph.hopsFrom.get(node) : undefined;
      stops.push({ meshPoint: nodes.meshPointOf(node), hop: hops?.find(({ target }) => target === next)?.hop });
    }
  }
  stops.push({ meshPoint: starts[-1 - ways[way + PARENT]] });
  return stops.reverse();
}

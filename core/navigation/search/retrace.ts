import { PORTAL } from '../graph/nodes.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import type { RoutePoint } from './route-point.ts';
import { BEND_X, BEND_Y, BY_LINK, NODE, PARENT, RATE } from './search-state.ts';

/** Follows the parents back from the last record, and returns the points of the route from start to goal. */
export function retrace(
  graph: VisibilityGraph,
  records: Float64Array,
  last: number,
  starts: readonly MeshPoint[],
  goal: MeshPoint,
): RoutePoint[] {
  const { nodes } = graph;
  const routePoints: RoutePoint[] = [{ meshPoint: goal }];
  let record = last;
  for (; records[record + PARENT] >= 0; record = records[record + PARENT]) {
    const node = records[records[record + PARENT] + NODE];
    const [location, next] = [nodes.location[node], records[record + NODE]];
    if (nodes.kind[node] === PORTAL && typeof location === 'number') {
      routePoints.push({
        meshPoint: nodes.meshPointOnPortal(node, records[record + BEND_X], records[record + BEND_Y]),
        border: location,
      });
    } else {
      const links = records[record + RATE] === BY_LINK ? graph.linksFrom.get(node) : undefined;
      routePoints.push({
        meshPoint: nodes.meshPointOf(node),
        link: links?.find(({ target }) => target === next)?.link,
      });
    }
  }
  routePoints.push({ meshPoint: starts[-1 - records[record + PARENT]] });
  return routePoints.reverse();
}

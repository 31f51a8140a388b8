import { distance } from '../../geometry/point.ts';
import { criticalPoint, departureShare } from '../graph/critical-angle.ts';
import { DEPARTS, type EdgeList, STRAIGHT } from '../graph/edge-list.ts';
import { CORNER, type Nodes } from '../graph/nodes.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import type { MeshPosition, RoutePoint } from './route-point.ts';
import { BY_LINK, type SearchState, START } from './search-state.ts';

/** Follows the parents back from the last node's slot, and returns the points of the route from start to goal. */
export function retrace(
  graph: Pick<VisibilityGraph, 'nodes' | 'edges' | 'linksFrom'>,
  state: SearchState,
  last: number,
): RoutePoint[] {
  const { nodes, edges } = graph;
  const { endEdges } = state;
  const goalEdge = state.goalEdge[state.node[last]];
  const backwards = [pointAt(state.endOf(goalEdge))];
  // The goal's edges are the only ones that are walked against their direction.
  stepBack(backwards, pointAtNode(nodes, state.node[last]), endEdges, goalEdge, true);
  let slot = last;
  for (; state.parent[slot] !== START; slot = state.parent[slot]) {
    const from = state.node[state.parent[slot]];
    const to = state.node[slot];
    const edge = state.edge[slot];
    const point = pointAtNode(nodes, from);
    if (edge !== BY_LINK) {
      const side = DEPARTS.indexOf(edges.via[edge]);
      if (side < 0) stepBack(backwards, point, edges, edge, false);
      else backwards.push(departureOf(nodes, from, side, to, edges.cost[edge], point), point);
      continue;
    }
    const links = (graph.linksFrom.get(from) ?? []).filter(({ target }) => target === to);
    point.link = links.reduce((cheapest, each) => (each.link.cost < cheapest.link.cost ? each : cheapest)).link;
    point.onward = point.link.cost;
    backwards.push(point);
  }
  stepBack(backwards, pointAt(state.endOf(state.edge[slot])), endEdges, state.edge[slot], false);
  return backwards.reverse();
}

function pointAt(meshPoint: MeshPosition, border?: number): RoutePoint {
  return { meshPoint, onward: 0, border, link: undefined };
}

function pointAtNode({ location, field, x, y, kind, borderRate }: Nodes, node: number): RoutePoint {
  const place = location[node];
  if (typeof place !== 'number') return pointAt(place);
  const isOnBorder = kind[node] !== CORNER || borderRate[node] !== Infinity;
  return pointAt({ field: field[node], x: x[node], y: y[node] }, isOnBorder ? place : undefined);
}

/** Adds `point`, which the edge joins to the last of `backwards`, and before it the edge's bend if it has one. */
function stepBack(backwards: RoutePoint[], point: RoutePoint, edges: EdgeList, edge: number, isReversed: boolean) {
  const via = edges.via[edge];
  point.onward = edges.cost[edge];
  if (via !== STRAIGHT) {
    const later = backwards[backwards.length - 1].meshPoint;
    const { field } = later;
    const [from, to] = isReversed ? [later, point.meshPoint] : [point.meshPoint, later];
    const { x, y } = criticalPoint(field, via, from, to);
    const bend = pointAt({ field, x, y }, via);
    const along = field.rateAcross(via) * distance(bend.meshPoint, to);
    bend.onward = isReversed ? point.onward - along : along;
    point.onward -= bend.onward;
    backwards.push(bend);
  }
  backwards.push(point);
}

/** Where an edge leaves the border that it starts on. This shares the edge's cost between that point and `start`. */
function departureOf(
  nodes: Nodes,
  from: number,
  side: number,
  to: number,
  cost: number,
  start: RoutePoint,
): RoutePoint {
  const { field, x, y, polygons } = nodes.meshPointOf(from);
  const [nextX, nextY] = nodes.wedge.subarray(4 * from + 2 * side);
  const ratio = nodes.borderRate[from] / Math.max(...polygons.map((polygon) => field.rate[polygon]));
  const share = departureShare(nodes.x[to] - x, nodes.y[to] - y, nextX, nextY, ratio);
  const departure = pointAt({ field, x: x + share * nextX, y: y + share * nextY });
  start.onward = nodes.borderRate[from] * distance(start.meshPoint, departure.meshPoint);
  departure.onward = cost - start.onward;
  return departure;
}

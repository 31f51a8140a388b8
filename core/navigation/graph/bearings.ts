// A route only wraps around a corner. A corner's edges are sorted by direction, so the ones that do form one range.

import { withRoom } from '../../typed-arrays.ts';
import { pseudoAngleOf } from '../hubs/pseudo-angle.ts';
import { type EdgeList, STRAIGHT } from './edge-list.ts';
import type { Nodes } from './nodes.ts';

/** A sort key is a bearing times this, plus the edge's place. */
const PLACES = 2 ** 32;

/** A signed pseudo-angle from the middle of the corner's walls to a direction. */
export function bearingAt({ wedge }: Nodes, corner: number, dx: number, dy: number): number {
  const wallX = wedge[4 * corner] + wedge[4 * corner + 2];
  const wallY = wedge[4 * corner + 1] + wedge[4 * corner + 3];
  return (pseudoAngleOf(dx * wallX + dy * wallY, dx * wallY - dy * wallX) << 16) >> 16;
}

let keys = new Float64Array(0);

/** Sorts a corner's edges by bearing. A bent edge gets 0, which every range holds, since it may start in any direction. */
export function sortByBearing(nodes: Nodes, corner: number, edges: EdgeList, first: number, end: number): void {
  const { x, y } = nodes;
  const { target, cost, via } = edges;
  const count = end - first;
  edges.bearing = withRoom(edges.bearing, target.length);
  keys = withRoom(keys, 4 * count);
  for (let i = 0; i < count; i++) {
    const edge = first + i;
    const node = target[edge];
    const bearing = via[edge] === STRAIGHT ? bearingAt(nodes, corner, x[node] - x[corner], y[node] - y[corner]) : 0;
    keys[i] = bearing * PLACES + i;
    keys[count + 3 * i] = node;
    keys[count + 3 * i + 1] = cost[edge];
    keys[count + 3 * i + 2] = via[edge];
  }
  keys.subarray(0, count).sort();
  for (let i = 0; i < count; i++) {
    const from = count + 3 * (keys[i] >>> 0);
    edges.bearing[first + i] = Math.floor(keys[i] / PLACES);
    target[first + i] = keys[from];
    cost[first + i] = keys[from + 1];
    via[first + i] = keys[from + 2];
  }
}

/** The first of a corner's sorted edges with at least this bearing. It has no branch that depends on the data. */
export function firstEdgeFrom(least: number, { bearing }: EdgeList, first: number, end: number): number {
  let edge = first;
  let count = end - first;
  for (; count > 1; count -= count >> 1) edge += (count >> 1) & ((bearing[edge + (count >> 1) - 1] - least) >> 31);
  return count && bearing[edge] < least ? edge + 1 : edge;
}

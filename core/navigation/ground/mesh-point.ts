import type { Region } from '../../bake/nav-mesh.ts';
import type { CostField } from './cost-field.ts';
import { AT_VERTEX, COLLINEAR } from './tolerances.ts';

/** A point on a mesh. It is valid only until the chunks around it change. */
export interface MeshPoint {
  field: CostField;
  x: number;
  y: number;
  /**
   * The polygons that touch the point: one inside a polygon, two on an edge, more at a vertex. If there are several,
   * all are open.
   */
  polygons: number[];
}

export function regionOfMeshPoint({ field, polygons }: MeshPoint): Region {
  return field.mesh.regionOf[polygons[0]];
}

export function isOpenMeshPoint({ field, polygons }: MeshPoint): boolean {
  return field.rate[polygons[0]] !== Infinity;
}

/** The polygon must contain the point. */
export function meshPointIn(field: CostField, polygon: number, pointX: number, pointY: number): MeshPoint {
  const { x, y, next, twin, polygonOf, firstEdge } = field.mesh;
  const meshPoint = { field, x: pointX, y: pointY, polygons: [polygon] };
  if (field.rate[polygon] === Infinity) return meshPoint;
  let edge = firstEdge[polygon];
  do {
    const ax = x[edge] - pointX;
    const ay = y[edge] - pointY;
    if (ax * ax + ay * ay <= AT_VERTEX * AT_VERTEX) return meshPointAtVertex(field, edge);
    const bx = x[next[edge]] - pointX;
    const by = y[next[edge]] - pointY;
    const isOnEdge = ax * by - ay * bx <= COLLINEAR && ax * bx + ay * by < 0;
    if (isOnEdge && field.rateAcross(edge) !== Infinity) meshPoint.polygons.push(polygonOf[twin[edge]]);
    edge = next[edge];
  } while (edge !== firstEdge[polygon]);
  return meshPoint;
}

/** The mesh point at the start of the edge. The edge must belong to an open polygon. */
export function meshPointAtVertex(field: CostField, edge: number): MeshPoint {
  const { x, y, polygonOf } = field.mesh;
  return { field, x: x[edge], y: y[edge], polygons: fanAround(field, edge).map((each) => polygonOf[each]) };
}

/**
 * The edges that start at the same vertex as this one, clockwise on screen: one for each open polygon that can be
 * reached by stepping around the vertex. Ground that only touches the vertex is left out, so no route passes there.
 */
export function fanAround(field: CostField, edge: number): number[] {
  const { mesh } = field;
  let first = edge;
  while (field.rateAcross(first) !== Infinity) {
    first = mesh.next[mesh.twin[first]];
    if (first === edge) break;
  }
  const fan = [first];
  for (let before = mesh.previous(first); field.rateAcross(before) !== Infinity; ) {
    const onward = mesh.twin[before];
    if (onward === first) break;
    fan.push(onward);
    before = mesh.previous(onward);
  }
  return fan;
}

/** The two walls that meet at a vertex, as vectors from it. The ground runs clockwise from `out` to `back`. */
export interface Wedge {
  outX: number;
  outY: number;
  backX: number;
  backY: number;
}

/** The two walls at the fan's vertex, if they form a corner that a route can bend around. Otherwise null. */
export function cornerOf(field: CostField, fan: readonly number[]): Wedge | null {
  const { x, y, next } = field.mesh;
  const out = fan[0];
  if (fan.length === 1 || field.rateAcross(out) !== Infinity) return null;
  const back = field.mesh.previous(fan[fan.length - 1]);
  const [outX, outY] = [x[next[out]] - x[out], y[next[out]] - y[out]];
  const [backX, backY] = [x[back] - x[out], y[back] - y[out]];
  return outX * backY - outY * backX < 0 ? { outX, outY, backX, backY } : null;
}

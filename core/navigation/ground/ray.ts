import { magnitude, type Point } from '../../geometry/point.ts';
import type { CostField } from './cost-field.ts';
import { NOWHERE, polygonContains } from './locate.ts';
import { fanAround, type MeshPoint } from './mesh-point.ts';
import { COLLINEAR, GRAZE } from './tolerances.ts';

export interface RayEnd extends Point {
  /** The polygon in which the ray ended. */
  polygon: number;
  /** The edge that stopped the ray, or `NOWHERE` if the ray reached its target. */
  wall: number;
  /** The cost from the start to this point. Along a border, the cheaper side counts. */
  cost: number;
}

/** The cost of walking in a straight line, or Infinity if the line is blocked. */
export function straightCost(from: MeshPoint, to: Point): number {
  const { wall, cost } = castRay(from, to.x, to.y);
  return wall === NOWHERE ? cost : Infinity;
}

/** Walks from an open mesh point towards a point, through open polygons, as far as it can. */
export function castRay(from: MeshPoint, toX: number, toY: number, onPolygon?: (polygon: number) => void): RayEnd {
  const { field, x: fromX, y: fromY } = from;
  const { mesh, rate } = field;
  const { x, y, next, twin, polygonOf, firstEdge } = mesh;
  const length = magnitude(toX - fromX, toY - fromY);
  if (length === 0) return { x: toX, y: toY, polygon: from.polygons[0], wall: NOWHERE, cost: 0 };
  const dx = (toX - fromX) / length;
  const dy = (toY - fromY) / length;
  let polygon = polygonTowards(field, from.polygons, fromX, fromY, toX, toY);
  if (polygon === NOWHERE) return stoppedAt(from, dx, dy, 0);

  let travelled = 0;
  let cost = 0;
  // No ray enters a polygon twice, so the count only guards against a mesh that is damaged.
  for (let steps = mesh.regionOf.length; steps >= 0; steps--) {
    onPolygon?.(polygon);
    let exit = NOWHERE;
    let exitAt = Infinity;
    let exitsAtVertex = false;
    const first = firstEdge[polygon];
    let edge = first;
    let side = dx * (y[edge] - fromY) - dy * (x[edge] - fromX);
    do {
      const end = next[edge];
      const endSide = dx * (y[end] - fromY) - dy * (x[end] - fromX);
      if (side <= GRAZE && (side >= -GRAZE || endSide > GRAZE)) {
        const atVertex = side >= -GRAZE;
        let along = dx * (x[edge] - fromX) + dy * (y[edge] - fromY);
        if (!atVertex) along += ((dx * (x[end] - x[edge]) + dy * (y[end] - y[edge])) * side) / (side - endSide);
        if (along < exitAt && (!atVertex || along > travelled + GRAZE)) {
          exit = edge;
          exitAt = Math.max(along, travelled);
          exitsAtVertex = atVertex;
        }
      }
      edge = end;
      side = endSide;
    } while (edge !== first);

    const stopsAtEdge = exit === NOWHERE || (!exitsAtVertex && field.rateAcross(exit) === Infinity);
    const arrives = exit !== NOWHERE && exitAt >= length - GRAZE;
    // A target on a wall counts as reached, however shallow the angle.
    if (arrives || (stopsAtEdge && polygonContains(mesh, polygon, toX, toY))) {
      return { x: toX, y: toY, polygon, wall: NOWHERE, cost: cost + (length - travelled) * rate[polygon] };
    }
    if (exit === NOWHERE) break;
    cost += (exitAt - travelled) * rate[polygon];
    travelled = exitAt;
    if (stopsAtEdge) return { x: fromX + dx * travelled, y: fromY + dy * travelled, polygon, wall: exit, cost };
    if (!exitsAtVertex) {
      polygon = polygonOf[twin[exit]];
      continue;
    }
    const polygons = fanAround(field, exit).map((each) => polygonOf[each]);
    polygon = polygonTowards(field, polygons, x[exit], y[exit], toX, toY);
    if (polygon === NOWHERE) return stoppedAt({ field, x: x[exit], y: y[exit], polygons }, dx, dy, cost);
  }
  return stoppedAt({ field, x: fromX + dx * travelled, y: fromY + dy * travelled, polygons: [polygon] }, dx, dy, cost);
}

/** The cheapest of the polygons that a line from the point towards the target enters. */
function polygonTowards(
  { mesh, rate }: CostField,
  polygons: readonly number[],
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): number {
  const { x, y, next, firstEdge } = mesh;
  let best = NOWHERE;
  for (const polygon of polygons) {
    let leadsIn = true;
    let edge = firstEdge[polygon];
    do {
      const alongX = x[next[edge]] - x[edge];
      const alongY = y[next[edge]] - y[edge];
      const isOnEdge = alongX * (fromY - y[edge]) - alongY * (fromX - x[edge]) <= COLLINEAR;
      if (isOnEdge && alongX * (toY - y[edge]) - alongY * (toX - x[edge]) < -COLLINEAR) leadsIn = false;
      edge = next[edge];
    } while (edge !== firstEdge[polygon]);
    if (leadsIn && (best === NOWHERE || rate[polygon] < rate[best])) best = polygon;
  }
  return best;
}

/** Ends the ray at the mesh point. Of the walls there, it reports the one that faces the ray most directly. */
function stoppedAt({ field, x, y, polygons }: MeshPoint, dx: number, dy: number, cost: number): RayEnd {
  const { mesh } = field;
  let wall = mesh.firstEdge[polygons[0]];
  let facing = Infinity;
  for (const edge of polygons.flatMap((polygon) => mesh.edgesOf(polygon))) {
    const normal = inwardNormal(field, edge);
    const gap = normal.x * (x - mesh.x[edge]) + normal.y * (y - mesh.y[edge]);
    const dot = normal.x * dx + normal.y * dy;
    if (field.rateAcross(edge) !== Infinity || gap > Math.sqrt(COLLINEAR) || dot >= facing) continue;
    wall = edge;
    facing = dot;
  }
  return { x, y, polygon: mesh.polygonOf[wall], wall, cost };
}

/** The unit normal that points into the edge's polygon. */
export function inwardNormal({ mesh: { x, y, next } }: CostField, edge: number): Point {
  const alongX = x[next[edge]] - x[edge];
  const alongY = y[next[edge]] - y[edge];
  const length = magnitude(alongX, alongY);
  // Adding zero turns -0 into 0, so that results compare equal after a JSON round trip.
  return { x: -alongY / length + 0, y: alongX / length + 0 };
}

import type { Region } from '../../bake/nav-mesh.ts';
import { boxAbout, distanceToBox } from '../../geometry/box.ts';
import { magnitude, type Point } from '../../geometry/point.ts';
import type { CostField } from './cost-field.ts';
import { NOWHERE, polygonAt } from './locate.ts';
import { type MeshPoint, meshPointIn } from './mesh-point.ts';

export interface EdgePoint extends Point {
  edge: number;
  distance: number;
}

/** 2 to the power of 300: a power of two scales a number exactly. */
const HUGE = 2.037035976334486e90;

type RegionTest = (region: Region) => boolean;

export function regionsNear({ mesh }: CostField, point: Point, reach: number): Region[] {
  const box = boxAbout(point, reach);
  return mesh.grid
    .chunksIn(box)
    .flatMap((chunk) => mesh.regionsByChunk[chunk].filter((region) => distanceToBox(point, region.box) <= reach));
}

/** For each boundary edge of the accepted regions, its point nearest to `point`, if within `reach`. Nearest first. */
export function edgePointsNear(field: CostField, point: Point, reach: number, accepts: RegionTest): EdgePoint[] {
  const { x, y, next, twin, polygonOf, regionOf } = field.mesh;
  const found: EdgePoint[] = [];
  for (const region of regionsNear(field, point, reach).filter(accepts)) {
    field.mesh.forEachEdge(region, (edge) => {
      const across = twin[edge] < 0 ? null : regionOf[polygonOf[twin[edge]]];
      if (across && (across === region || accepts(across))) return;
      const alongX = x[next[edge]] - x[edge];
      const alongY = y[next[edge]] - y[edge];
      const projected = (point.x - x[edge]) * alongX + (point.y - y[edge]) * alongY;
      const fraction = Math.max(0, Math.min(1, projected / (alongX * alongX + alongY * alongY)));
      const nearX = x[edge] + alongX * fraction;
      const nearY = y[edge] + alongY * fraction;
      const distance = magnitude(nearX - point.x, nearY - point.y);
      if (distance <= reach) found.push({ x: nearX, y: nearY, edge, distance });
    });
  }
  return found.sort((a, b) => a.distance - b.distance);
}

/** The nearest point on the boundary of the accepted regions, at any distance. */
export function nearestEdgePoint(field: CostField, given: Point, accepts: RegionTest): EdgePoint | null {
  const { bounds, width } = field.mesh.grid;
  const across = magnitude(bounds.right - bounds.left, bounds.bottom - bounds.top);
  const point = movedCloser(given, field, across);
  const outside = distanceToBox(point, bounds);
  for (let reach = width / 8; ; reach *= 2) {
    const [nearest] = edgePointsNear(field, point, outside + reach, accepts);
    if (nearest) return { ...nearest, distance: distanceOfAnySize(nearest, given) };
    if (reach > across) return null;
  }
}

/** Does not overflow for a very distant point. `Math.hypot` would not either, but its last bit differs between engines. */
function distanceOfAnySize(a: Point, b: Point): number {
  const scale = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > HUGE ? HUGE * HUGE : 1;
  return scale * magnitude((a.x - b.x) / scale, (a.y - b.y) / scale);
}

/** A point further than this many scene widths is moved closer in the same direction, to keep distances precise. */
const FAR_AWAY = 1e4;

function movedCloser(point: Point, { mesh }: CostField, across: number): Point {
  const { left, top } = mesh.grid.bounds;
  const fraction = (FAR_AWAY * across) / Math.max(Math.abs(point.x - left), Math.abs(point.y - top));
  return fraction >= 1 ? point : { x: left + (point.x - left) * fraction, y: top + (point.y - top) * fraction };
}

export function meshPointOnEdge(field: CostField, { edge, x, y }: EdgePoint): MeshPoint {
  return meshPointIn(field, field.mesh.polygonOf[edge], x, y);
}

/** The point of the accepted regions that is nearest in a straight line. */
export function nearestMeshPoint(field: CostField, point: Point, accepts: RegionTest): MeshPoint | null {
  const polygon = polygonAt(field.mesh, point.x, point.y);
  if (polygon !== NOWHERE && accepts(field.mesh.regionOf[polygon]))
    return meshPointIn(field, polygon, point.x, point.y);
  const nearest = nearestEdgePoint(field, point, accepts);
  return nearest && meshPointOnEdge(field, nearest);
}

/** The mesh points that are nearest to `point`. There are several if they tie. */
export function nearestOf(meshPoints: readonly (MeshPoint | null)[], point: Point): MeshPoint[] {
  const distanceOf = (meshPoint: MeshPoint | null) => (meshPoint ? distanceOfAnySize(meshPoint, point) : Infinity);
  const least = Math.min(...meshPoints.map(distanceOf));
  return meshPoints.filter(
    (meshPoint): meshPoint is MeshPoint => meshPoint !== null && distanceOf(meshPoint) === least,
  );
}

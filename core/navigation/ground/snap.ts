import { inflationFor } from '../../bake/inflate.ts';
import type { Point } from '../../geometry/point.ts';
import { barrierTest } from './barriers.ts';
import type { CostField } from './cost-field.ts';
import { NOWHERE, polygonAt } from './locate.ts';
import { type MeshPoint, meshPointIn } from './mesh-point.ts';
import { edgePointsNear, meshPointOnEdge, nearestOf } from './nearest.ts';
import { AT_VERTEX } from './tolerances.ts';

/** How far the start or goal of a route may move to get onto the mesh. */
export function snapReach({ navScene: { scene }, filter }: CostField): number {
  return filter.radius + Math.max(scene.tileWidth, scene.tileHeight);
}

/**
 * The mesh point at exactly this position, if there is one. A shut door counts as a wall, but a forbidden area does
 * not.
 */
export function meshPointAt(field: CostField, { x, y }: Point): MeshPoint | null {
  const polygon = polygonAt(field.mesh, x, y);
  if (polygon === NOWHERE) return null;
  if (field.rate[polygon] !== Infinity) return meshPointIn(field, polygon, x, y);
  const [onBorder] = edgePointsNear(field, { x, y }, AT_VERTEX, (region) => field.isOpen(region));
  if (onBorder) return meshPointOnEdge(field, onBorder);
  return field.shutDoorOf(field.mesh.regionOf[polygon]) ? null : meshPointIn(field, polygon, x, y);
}

/** For a point off the mesh: the nearest mesh point that is within reach and not behind a solid. */
function meshPointBeside(field: CostField, point: Point): MeshPoint | null {
  const reach = snapReach(field);
  const candidates = edgePointsNear(field, point, reach, (region) => !field.shutDoorOf(region));
  if (!candidates.length) return null;
  // No solid lies this near the mesh, so none can be in between.
  if (candidates[0].distance < inflationFor(field.filter.radius)) return meshPointOnEdge(field, candidates[0]);
  const isBlocked = barrierTest(field, point, reach);
  const nearest = candidates.find((candidate) => !isBlocked(candidate));
  return nearest ? meshPointOnEdge(field, nearest) : null;
}

export function snapTo(field: CostField, point: Point): MeshPoint | null {
  return meshPointAt(field, point) ?? meshPointBeside(field, point);
}

/** The point on every mesh that contains it. If none does, the point is snapped to the nearest mesh within reach. */
export function snapToAny(fields: readonly CostField[], point: Point): MeshPoint[] {
  const held: MeshPoint[] = [];
  for (const field of fields) {
    const meshPoint = meshPointAt(field, point);
    if (meshPoint) held.push(meshPoint);
  }
  if (held.length) return held;
  return nearestOf(
    fields.map((field) => meshPointBeside(field, point)),
    point,
  );
}

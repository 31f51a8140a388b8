import { inflationFor } from '../../bake/inflate.ts';
import type { Point } from '../../geometry/point.ts';
import { barrierTest } from './barriers.ts';
import type { CostField } from './cost-field.ts';
import { NOWHERE, polygonAt } from './locate.ts';
import { edgePointsNear, nearestOf, spotOnEdge } from './nearest.ts';
import { type Spot, spotIn } from './spot.ts';
import { AT_VERTEX } from './tolerances.ts';

/** How far an end may move to get onto the mesh. */
export function snapReach({ world: { scene }, rules }: CostField): number {
  return rules.radius + Math.max(scene.tileWidth, scene.tileHeight);
}

/** The point as it stands, if the mesh holds it. A shut door counts as a wall, but a forbidden area does not. */
export function spotAt(field: CostField, { x, y }: Point): Spot | null {
  const polygon = polygonAt(field.mesh, x, y);
  if (polygon === NOWHERE) return null;
  if (field.rate[polygon] !== Infinity) return spotIn(field, polygon, x, y);
  const [onBorder] = edgePointsNear(field, { x, y }, AT_VERTEX, (region) => field.isOpen(region));
  if (onBorder) return spotOnEdge(field, onBorder);
  return field.shutDoorOf(field.mesh.regionOf[polygon]) ? null : spotIn(field, polygon, x, y);
}

/** For a point off the mesh: the nearest one on it that is within reach and not across a solid. */
function spotBeside(field: CostField, point: Point): Spot | null {
  const reach = snapReach(field);
  const candidates = edgePointsNear(field, point, reach, (region) => !field.shutDoorOf(region));
  if (!candidates.length) return null;
  // No solid lies this near the mesh, so none can be in between.
  if (candidates[0].distance < inflationFor(field.rules.radius)) return spotOnEdge(field, candidates[0]);
  const isBarred = barrierTest(field, point, reach);
  const nearest = candidates.find((candidate) => !isBarred(candidate));
  return nearest ? spotOnEdge(field, nearest) : null;
}

export function snapTo(field: CostField, point: Point): Spot | null {
  return spotAt(field, point) ?? spotBeside(field, point);
}

/** The point on each mesh that holds it or, if none does, on the nearest that it may move to. */
export function snapToAny(fields: readonly CostField[], point: Point): Spot[] {
  const held: Spot[] = [];
  for (const field of fields) {
    const spot = spotAt(field, point);
    if (spot) held.push(spot);
  }
  if (held.length) return held;
  return nearestOf(
    fields.map((field) => spotBeside(field, point)),
    point,
  );
}

// The queries that ask about the shape of the ground, with no search.
import { distance, magnitude } from '../../geometry/point.ts';
import { NOWHERE } from '../ground/locate.ts';
import { isOpenMeshPoint, regionOfMeshPoint } from '../ground/mesh-point.ts';
import { nearestEdgePoint, nearestMeshPoint, nearestOf } from '../ground/nearest.ts';
import { castRay, inwardNormal } from '../ground/ray.ts';
import { meshPointAt } from '../ground/snap.ts';
import { AT_VERTEX } from '../ground/tolerances.ts';
import type { Hit, Point } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

export function nearestPoint(space: WalkableSpace, point: Point, areas?: ReadonlySet<number>): Point | null {
  const meshPoints = space
    .fieldsFor(point)
    .map((field) =>
      nearestMeshPoint(field, point, (region) => field.isOpen(region) && (areas?.has(region.area) ?? true)),
    );
  const [nearest] = nearestOf(meshPoints, point);
  return nearest ? space.pointOf(nearest) : null;
}

export function nearestEdge(space: WalkableSpace, point: Point): (Hit & { distance: number }) | null {
  const fields = space.fieldsFor(point).map((field) => {
    const meshPoint = meshPointAt(field, point);
    return { field, isInside: meshPoint !== null && isOpenMeshPoint(meshPoint) };
  });
  const holding = fields.filter(({ isInside }) => isInside);
  const hits = (holding.length ? holding : fields).flatMap(({ field, isInside }) => {
    const nearest = nearestEdgePoint(field, point, (region) => field.isOpen(region));
    if (!nearest) return [];
    // Near a corner, the direction to the point is a better normal than that of either wall.
    const scale = (isInside ? 1 : -1) / nearest.distance;
    const normal =
      nearest.distance > AT_VERTEX
        ? { x: (point.x - nearest.x) * scale + 0, y: (point.y - nearest.y) * scale + 0 }
        : inwardNormal(field, nearest.edge);
    return [{ ...space.pointOf({ ...nearest, field }), normal, distance: nearest.distance }];
  });
  return hits.sort((a, b) => a.distance - b.distance)[0] ?? null;
}

export function raycast(space: WalkableSpace, from: Point, to: Point): Hit | null {
  const starts = space.snap(from).filter(isOpenMeshPoint);
  const target = withinScene(space, from, to);
  const hits: Hit[] = [];
  for (const start of starts) {
    const { x, y, wall } = castRay(start, target.x, target.y);
    if (wall === NOWHERE) return null;
    hits.push({ ...space.pointOf({ x, y, field: start.field }), normal: inwardNormal(start.field, wall) });
  }
  if (hits.length) return hits.sort((a, b) => distance(from, b) - distance(from, a))[0];
  // A body that cannot stand at the start stops there.
  const length = distance(from, target);
  const normal = length ? { x: (from.x - target.x) / length, y: (from.y - target.y) / length } : { x: 0, y: -1 };
  return { x: from.x, y: from.y, normal };
}

/** Shortens a ray that is far longer than the scene, whose length might not even be finite. */
function withinScene({ navScene }: WalkableSpace, from: Point, to: Point): Point {
  const { left, top, right, bottom } = navScene.scene.bounds;
  const longest = 4 * magnitude(right - left, bottom - top);
  const fraction = longest / Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return fraction >= 1 ? to : { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

export function areaAt(space: WalkableSpace, point: Point): string | null {
  for (const field of space.fieldsFor(point)) {
    const meshPoint = meshPointAt(field, point);
    if (meshPoint)
      return space.navScene.project.areaTypes.find(({ id }) => id === regionOfMeshPoint(meshPoint).area)?.name ?? null;
  }
  return null;
}

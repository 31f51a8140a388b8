// The queries that ask about the shape of the ground, with no search.
import { distance, magnitude } from '../../geometry/point.ts';
import { NOWHERE } from '../ground/locate.ts';
import { nearestEdgePoint, nearestOf, nearestSpot } from '../ground/nearest.ts';
import { castRay, inwardNormal } from '../ground/ray.ts';
import { spotAt } from '../ground/snap.ts';
import { isOpenSpot, regionOfSpot } from '../ground/spot.ts';
import { AT_VERTEX } from '../ground/tolerances.ts';
import type { Territory } from '../territory/territory.ts';
import type { Hit, Point } from '../types.ts';

export function nearestPoint(territory: Territory, point: Point, areas?: ReadonlySet<number>): Point | null {
  const spots = territory
    .fieldsFor(point)
    .map((field) => nearestSpot(field, point, (region) => field.isOpen(region) && (areas?.has(region.area) ?? true)));
  const [nearest] = nearestOf(spots, point);
  return nearest ? territory.pointOf(nearest) : null;
}

export function nearestEdge(territory: Territory, point: Point): (Hit & { distance: number }) | null {
  const fields = territory.fieldsFor(point).map((field) => {
    const spot = spotAt(field, point);
    return { field, isInside: spot !== null && isOpenSpot(spot) };
  });
  const holding = fields.filter(({ isInside }) => isInside);
  const hits = (holding.length ? holding : fields).flatMap(({ field, isInside }) => {
    const nearest = nearestEdgePoint(field, point, (region) => field.isOpen(region));
    if (!nearest) return [];
    // Round a corner, the way to the point is a truer normal than either wall's.
    const scale = (isInside ? 1 : -1) / nearest.distance;
    const normal =
      nearest.distance > AT_VERTEX
        ? { x: (point.x - nearest.x) * scale + 0, y: (point.y - nearest.y) * scale + 0 }
        : inwardNormal(field, nearest.edge);
    return [{ ...territory.pointOf({ ...nearest, field }), normal, distance: nearest.distance }];
  });
  return hits.sort((a, b) => a.distance - b.distance)[0] ?? null;
}

export function raycast(territory: Territory, from: Point, to: Point): Hit | null {
  const starts = territory.snap(from).filter(isOpenSpot);
  const target = withinScene(territory, from, to);
  const hits: Hit[] = [];
  for (const start of starts) {
    const { x, y, wall } = castRay(start, target.x, target.y);
    if (wall === NOWHERE) return null;
    hits.push({ ...territory.pointOf({ x, y, field: start.field }), normal: inwardNormal(start.field, wall) });
  }
  if (hits.length) return hits.sort((a, b) => distance(from, b) - distance(from, a))[0];
  // A body that cannot stand at the start stops there.
  const length = distance(from, target);
  const normal = length ? { x: (from.x - target.x) / length, y: (from.y - target.y) / length } : { x: 0, y: -1 };
  return { x: from.x, y: from.y, normal };
}

/** Shortens a ray that is far longer than the scene, whose length might not even be finite. */
function withinScene({ world }: Territory, from: Point, to: Point): Point {
  const { left, top, right, bottom } = world.scene.bounds;
  const longest = 4 * magnitude(right - left, bottom - top);
  const share = longest / Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return share >= 1 ? to : { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function areaAt(territory: Territory, point: Point): string | null {
  for (const field of territory.fieldsFor(point)) {
    const spot = spotAt(field, point);
    if (spot) return territory.world.project.areaTypes.find(({ id }) => id === regionOfSpot(spot).area)?.name ?? null;
  }
  return null;
}

import { influenceOf } from '../../bake/inflate.ts';
import type { MeshData } from '../../bake/mesh-data.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { meshPointAt } from '../ground/snap.ts';
import { lengthThrough } from '../nav-scene/edited-ground.ts';
import { type Route, type RoutePoint, routeThrough } from '../search/route-point.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { type Differences, differencesOf } from './differences.ts';
import { openField } from './open-field.ts';
import { RouteIndex } from './route-index.ts';

export interface LookedUp {
  /** Null if it is now blocked. */
  route: Route | null;
  /** No route costs less. */
  bound: number;
}

const indexes = new WeakMap<MeshData, { index: RouteIndex; isOnLiveMesh: boolean }>();

/** The index needs the mesh as it was exported. It uses the live mesh until that is rebaked, and then a copy. */
function indexFor({ navScene, live }: CostField): RouteIndex | null {
  const stored = navScene.indexedMeshOf(live);
  if (!stored?.index) return null;
  const known = indexes.get(stored);
  if (known && known.isOnLiveMesh === live.isAsStored) return known.index;
  const original = live.isAsStored ? live : navScene.exported().mesh(live.surface, live.radius);
  const index = new RouteIndex(openField(navScene, original), stored.index);
  indexes.set(stored, { index, isOnLiveMesh: live.isAsStored });
  return index;
}

/**
 * Looks up the shortest route on the exported mesh, and computes its cost in the current scene. Doors, new solids and
 * costs cannot make any route cheaper, and other edits and links only a route that passes them. So the route is still the
 * best if its cost equals `bound`. Null if there is no index, or if it cannot help.
 */
export function lookUp(space: WalkableSpace, start: MeshPoint, goal: MeshPoint): LookedUp | null {
  const { field } = start;
  const { rate, minRate } = field;
  const isOnCheapestGround =
    rate[start.polygons[0]] === minRate && goal.field === field && rate[goal.polygons[0]] === minRate;
  const index = isOnCheapestGround ? indexFor(field) : null;
  if (!index) return null;
  const differences = differencesOf(field);
  const isUnchanged = differences.isEmpty && field.live.isAsStored;
  const [from, to] = [start, goal].map((end) =>
    isUnchanged ? { field: index.field, x: end.x, y: end.y, polygons: end.polygons } : meshPointAt(index.field, end),
  );
  // The index knows only routes that bend.
  if (!from || !to || (!isUnchanged && straightCost(from, to) !== Infinity)) return null;
  const corners = index.cornersBetween(from, to);
  if (!corners) return null;

  const routePoints: RoutePoint[] = [{ meshPoint: start, onward: 0 }];
  for (const { x, y } of corners) routePoints.push({ meshPoint: { field, x, y }, onward: 0 });
  routePoints.push({ meshPoint: goal, onward: 0 });
  let least = 0;
  for (let i = 1; i < routePoints.length; i++) {
    routePoints[i - 1].onward = minRate * distance(routePoints[i - 1].meshPoint, routePoints[i].meshPoint);
    least += routePoints[i - 1].onward;
  }
  const bound = Math.min(least, boundByOtherWays(space, start, goal));
  return { bound, route: isWalkable(field, routePoints, start, goal, differences) ? routeThrough(routePoints) : null };
}

/** The least that a route can cost which passes an edit or takes a link. */
function boundByOtherWays(space: WalkableSpace, start: Point, goal: Point): number {
  const { navScene, filter, links, minRateByAnyMeans: rate } = space;
  const { boxes } = navScene.opened;
  let least = boxes.length ? rate * lengthThrough(boxes, influenceOf(filter.radius), start, goal) : Infinity;
  for (const { from, to, cost } of links) {
    least = Math.min(least, space.minRate * distance(start, from) + cost + rate * distance(to, goal));
  }
  return least;
}

/** Corrects the cost of each leg that may have changed. Rounding in the index may make the first or last cut a wall. */
function isWalkable(
  field: CostField,
  routePoints: readonly RoutePoint[],
  start: MeshPoint,
  goal: MeshPoint,
  differences: Differences,
): boolean {
  const last = routePoints.length - 2;
  for (let leg = 1; leg < last && !differences.isEmpty; leg++) {
    const point = routePoints[leg];
    const to = routePoints[leg + 1].meshPoint;
    if (!differences.touchLine(point.meshPoint, to)) continue;
    const from = meshPointAt(field, point.meshPoint);
    point.onward = from && field.rate[from.polygons[0]] !== Infinity ? straightCost(from, to) : Infinity;
    if (point.onward === Infinity) return false;
  }
  routePoints[0].onward = straightCost(start, routePoints[1].meshPoint);
  routePoints[last].onward = straightCost(goal, routePoints[last].meshPoint);
  return routePoints[0].onward + routePoints[last].onward < Infinity;
}

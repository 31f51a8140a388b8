import { influenceOf } from '../../bake/inflate.ts';
import type { MeshData } from '../../bake/mesh-data.ts';
import { WALL } from '../../bake/nav-mesh.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';
import { NOWHERE } from '../ground/locate.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { castRay, straightCost } from '../ground/ray.ts';
import { meshPointAt } from '../ground/snap.ts';
import { lengthThrough } from '../nav-scene/edited-ground.ts';
import { type Route, type RoutePoint, routeThrough } from '../search/route-point.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { type Differences, differencesOf } from './differences.ts';
import { RouteIndex } from './route-index.ts';
import { storedPolygonsAt } from './stored-polygons.ts';

export interface LookedUp {
  /** Null if it is now blocked. */
  route: Route | null;
  /** No route costs less. */
  bound: number;
}

const indexes = new WeakMap<MeshData, RouteIndex>();

/**
 * Looks up the shortest route on the exported mesh, and computes its cost in the current scene. Doors, obstacles and
 * costs cannot make any route cheaper, and edits and links only a route that passes them. So the route is still the
 * best if its cost equals `bound`. Null if there is no index, or if it cannot help.
 */
export function lookUp(space: WalkableSpace, start: MeshPoint, goal: MeshPoint): LookedUp | null {
  const { field } = start;
  const { navScene, live, rate, minRate } = field;
  const stored = navScene.indexedMeshOf(live);
  if (!stored?.index || goal.field !== field) return null;
  if (rate[start.polygons[0]] > minRate || rate[goal.polygons[0]] > minRate) return null;
  const differences = differencesOf(field);
  if (!differences.isEmpty && !isBehindOldWall(start, goal, differences) && !isBehindOldWall(goal, start, differences))
    return null;

  let index = indexes.get(stored);
  if (!index) {
    index = new RouteIndex(stored, stored.index);
    indexes.set(stored, index);
  }
  const placed = (end: MeshPoint) => ({ x: end.x, y: end.y, polygons: storedPolygonsAt(stored, field.mesh.grid, end) });
  const corners = live.isAsStored
    ? index.cornersBetween(start, goal, field)
    : index.cornersBetween(placed(start), placed(goal), null);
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

/** The index knows only routes that bend, so it cannot be asked unless the straight line was blocked on export too. */
function isBehindOldWall(from: MeshPoint, to: Point, differences: Differences): boolean {
  const end = castRay(from, to.x, to.y);
  return end.wall !== NOWHERE && from.field.mesh.twin[end.wall] === WALL && !differences.touchLine(end, end);
}

/** The least that a route can cost which passes an edit or takes a link. */
function boundByOtherWays(space: WalkableSpace, start: Point, goal: Point): number {
  const { navScene, filter, links, minRateByAnyMeans: rate } = space;
  const { boxes } = navScene.edited;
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
  for (let leg = 0; leg <= last; leg++) {
    const point = routePoints[leg];
    const to = routePoints[leg + 1].meshPoint;
    if (leg === 0) point.onward = straightCost(start, to);
    else if (leg === last) point.onward = straightCost(goal, point.meshPoint);
    else if (!differences.isEmpty && differences.touchLine(point.meshPoint, to)) {
      const from = meshPointAt(field, point.meshPoint);
      point.onward = from && field.rate[from.polygons[0]] !== Infinity ? straightCost(from, to) : Infinity;
    }
    if (point.onward === Infinity) return false;
  }
  return true;
}

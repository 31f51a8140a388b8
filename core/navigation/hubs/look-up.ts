import { LiveMesh } from '../../bake/live-mesh.ts';
import type { MeshData } from '../../bake/mesh-data.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';
import { NOWHERE } from '../ground/locate.ts';
import { type MeshPoint, meshPointIn } from '../ground/mesh-point.ts';
import { castRay, straightCost } from '../ground/ray.ts';
import { meshPointAt } from '../ground/snap.ts';
import { openField } from './open-field.ts';
import { RouteIndex } from './route-index.ts';

export interface LookedUp {
  corners: Point[];
  /** Infinity if the route is now blocked. */
  cost: number;
  /** No route on foot costs less. */
  bound: number;
}

const indexes = new WeakMap<MeshData, { index: RouteIndex; isOnLiveMesh: boolean }>();

/** The index needs the mesh as it was exported. It uses the live mesh until that is rebaked, and then a copy. */
function indexFor({ navScene, live }: CostField): RouteIndex | null {
  const stored = navScene.indexedMeshOf(live);
  if (!stored?.index) return null;
  const known = indexes.get(stored);
  if (known && known.isOnLiveMesh === live.isAsStored) return known.index;
  const original = live.isAsStored ? live : new LiveMesh(live.sources, live.surface, live.radius, stored);
  const index = new RouteIndex(openField(navScene, original), stored.index);
  indexes.set(stored, { index, isOnLiveMesh: live.isAsStored });
  return index;
}

/**
 * Looks up the shortest route on the exported mesh, and computes its cost in the current scene. Doors, obstacles and
 * costs cannot make any route cheaper than `bound`, so the route is still the best if its cost equals that. Null if
 * there is no index or no route.
 */
export function lookUp(start: MeshPoint, goal: MeshPoint): LookedUp | null {
  const { field } = start;
  const index = indexFor(field);
  if (!index) return null;
  const isUnchanged = field.live.isAsStored && field.isAllOpen && field.minRate === field.maxRate;
  const from = isUnchanged ? { ...start, field: index.field } : meshPointAt(index.field, start);
  const to = isUnchanged ? { ...goal, field: index.field } : meshPointAt(index.field, goal);
  if (!from || !to) return null;
  const corners = !isUnchanged && straightCost(from, to) !== Infinity ? [] : index.cornersBetween(from, to);
  if (!corners) return null;
  let length = 0;
  let last: Point = start;
  for (const corner of corners) {
    length += distance(last, corner);
    last = corner;
  }
  const bound = field.minRate * (length + distance(last, goal));
  if (!isUnchanged) return { corners, bound, cost: costOfWalk(start, [...corners, goal]) };
  const isClear = straightCost(start, corners[0]) + straightCost(goal, last) !== Infinity;
  return { corners, bound, cost: isClear ? bound : Infinity };
}

function costOfWalk(start: MeshPoint, points: readonly Point[]): number {
  let cost = 0;
  let meshPoint = start;
  for (const { x, y } of points) {
    const end = castRay(meshPoint, x, y);
    if (end.wall !== NOWHERE) return Infinity;
    cost += end.cost;
    meshPoint = meshPointIn(start.field, end.polygon, x, y);
  }
  return cost;
}

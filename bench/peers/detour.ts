import * as recast from 'recast-navigation';
import type { Point } from '../../core/geometry/point.ts';
import { AREA_COSTS } from '../maps/ground.ts';
import { type FindPath, ifComplete } from './pathfinder.ts';
import type { RecastMesh } from './recast.ts';
import { FLAG } from './voxel-input.ts';

/** Polygons or corners in one path. The default of 256 cuts long paths short. */
const LONGEST_PATH = 4096;
/** The most that Detour allows. */
const MOST_NODES = 65535;
const SEARCH_EXTENTS = [1, 4, 1];

/** Calls Detour with reused buffers, which is quicker than the documented `computePath`. */
export function detourPathfinder({ navMesh }: RecastMesh, costScale = 1): FindPath {
  const { raw: query, defaultFilter: filter } = new recast.NavMeshQuery(navMesh, { maxNodes: MOST_NODES });
  filter.includeFlags = FLAG.walkable;
  for (let area = 0; area <= recast.Recast.RC_WALKABLE_AREA; area++) {
    filter.setAreaCost(area, costScale * (AREA_COSTS[area] ?? 1));
  }
  const { UnsignedIntRef, Vec3, BoolRef, IntRef } = recast.Raw.Module;
  const [polygon, nearest, isInside, count] = [new UnsignedIntRef(), new Vec3(), new BoolRef(), new IntRef()];
  const [corridor, references] = [new recast.UnsignedIntArray(), new recast.UnsignedIntArray()];
  const [corners, flags] = [new recast.FloatArray(), new recast.UnsignedCharArray()];
  corners.resize(3 * LONGEST_PATH);
  flags.resize(LONGEST_PATH);
  references.resize(LONGEST_PATH);
  const locate = (position: number[]) => {
    query.findNearestPoly(position, SEARCH_EXTENTS, filter.raw, polygon, nearest, isInside);
    return polygon.value;
  };

  return (from, to) => {
    const [start, goal] = [
      [from.x, 1, from.y],
      [to.x, 1, to.y],
    ];
    const [first, last] = [locate(start), locate(goal)];
    if (!first || !last) return null;
    query.findPath(first, last, start, goal, filter.raw, corridor.raw, LONGEST_PATH);
    if (corridor.get(corridor.size - 1) !== last) return null;
    query.findStraightPath(start, goal, corridor.raw, corners.raw, flags.raw, references.raw, count, LONGEST_PATH, 0);
    const numbers = corners.getHeapView();
    const points: Point[] = [];
    for (let i = 0, end = 3 * count.value; i < end; i += 3) points.push({ x: numbers[i], y: numbers[i + 2] });
    return ifComplete(points, from, to);
  };
}

import { distance } from '../../geometry/point.ts';
import { isOpenMeshPoint, type MeshPoint } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import type { PathPoint } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

/** How far a path's point may lie from where the mesh now has it, in map units. A rebake rounds to 1/256. */
const DRIFT = 0.01;

/** Whether each leg can still be walked, and each link taken. */
export function isValid(space: WalkableSpace, points: readonly PathPoint[]): boolean {
  const meshPoints = points.map((point) =>
    space.snap(point).find((meshPoint) => isOpenMeshPoint(meshPoint) && distance(meshPoint, point) <= DRIFT),
  );
  return (
    meshPoints.length > 0 &&
    meshPoints.every((from, i) => {
      if (!from || i === meshPoints.length - 1) return from !== undefined;
      const [to, { link }] = [meshPoints[i + 1], points[i]];
      if (!to) return false;
      if (link === undefined) return from.field === to.field && straightCost(from, to) !== Infinity;
      return space.links.some(
        (each) => each.definition.source.name === link && isAt(each.from, from) && isAt(each.to, to),
      );
    })
  );
}

function isAt(a: MeshPoint, b: MeshPoint): boolean {
  return a.field === b.field && distance(a, b) <= DRIFT;
}

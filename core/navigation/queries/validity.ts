import { distance } from '../../geometry/point.ts';
import { isOpenMeshPoint, type MeshPoint } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import type { PathPoint } from '../types.ts';
import type { DirectedLink } from '../walkable-space/directed-links.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

/** How far a path's point may lie from where the mesh now has it, in map units. A rebake rounds to 1/256. */
const DRIFT = 0.01;

/** Whether each leg can still be walked, and each link taken. */
export function isValid(space: WalkableSpace, points: readonly PathPoint[]): boolean {
  let from: MeshPoint | undefined = points[0] && meshPointUnder(space, points[0]);
  for (let i = 0; from && i < points.length - 1; i++) {
    if (points[i].link === undefined) {
      const to = meshPointUnder(space, points[i + 1]);
      from = to?.field === from.field && straightCost(from, to) !== Infinity ? to : undefined;
    } else {
      const link = linkFrom(space, points, i);
      from = link?.to;
      i += link?.bends.length ?? 0;
    }
  }
  return from !== undefined;
}

/** The usable link that the points follow from that index on, through all its bends. */
export function linkFrom(space: WalkableSpace, points: readonly PathPoint[], index: number): DirectedLink | undefined {
  const isAt = (end: MeshPoint, point: PathPoint | undefined) =>
    point !== undefined && distance(end, point) <= DRIFT && space.fieldsFor(point).includes(end.field);
  return space.links.find(
    ({ definition, from, to, bends }) =>
      definition.source.name === points[index].link &&
      isAt(from, points[index]) &&
      isAt(to, points[index + bends.length + 1]) &&
      bends.every((bend, i) => distance(bend, points[index + i + 1]) <= DRIFT),
  );
}

export function meshPointUnder(space: WalkableSpace, point: PathPoint): MeshPoint | undefined {
  return space.snap(point).find((meshPoint) => isOpenMeshPoint(meshPoint) && distance(meshPoint, point) <= DRIFT);
}

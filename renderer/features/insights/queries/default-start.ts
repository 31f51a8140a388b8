import { measureIslands } from '../../../../core/checks/islands.ts';
import { namedStartIn } from '../../../../core/checks/locks/levels.ts';
import { pointsOfInterest } from '../../../../core/checks/points-of-interest.ts';
import { boxCentre } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { isOpenMeshPoint } from '../../../../core/navigation/ground/mesh-point.ts';
import type { WalkableSpace } from '../../../../core/navigation/walkable-space/walkable-space.ts';
import { objectCentre } from '../../../../core/scene/placement.ts';

/** Where a body most likely comes into the scene: at a named start, a teleport's arrival or a spawn. */
export function defaultStart(space: WalkableSpace): Point {
  const { project, scene } = space.navScene;
  const entrances = pointsOfInterest(space.navScene).filter(({ isEntrance }) => isEntrance);
  const arrivalsFirst = entrances.toSorted(
    (a, b) => Number(a.object.role.kind === 'spawn') - Number(b.object.role.kind === 'spawn'),
  );
  const middle = boxCentre(scene.bounds);
  const candidates = [...namedStartIn(project, scene).map(objectCentre), ...arrivalsFirst.map(({ at }) => at), middle];
  return (
    candidates.find((point) => space.snap(point).some(isOpenMeshPoint)) ?? measureIslands(space).at(0)?.inside ?? middle
  );
}

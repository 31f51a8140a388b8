// Explains a failed route by removing one kind of restriction at a time, until a route exists.
import { distanceToBox } from '../../geometry/box.ts';
import { isReachable, nearestReachable } from '../find-path.ts';
import { areaUnder } from '../ground/barriers.ts';
import { NOWHERE, polygonAt } from '../ground/locate.ts';
import { isOpenMeshPoint } from '../ground/mesh-point.ts';
import { meshPointAt } from '../ground/snap.ts';
import { cheapestRoute } from '../search/route-search.ts';
import type { Explanation, Point } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { firstBlocker } from './blocker.ts';
import { blockingSolid } from './blocking-solid.ts';
import { bottleneck } from './bottleneck.ts';
import { changed, onAnyGround } from './lifted-spaces.ts';
import {
  blockerExplanation,
  doorExplanation,
  gapExplanation,
  noWayExplanation,
  offMeshExplanation,
  solidExplanation,
  surfaceExplanation,
} from './messages.ts';

export function explain(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  if (isReachable(space, from, to)) return null;
  if (!space.snap(from).length) return explainOffMesh(space, from, to, 'start');
  if (!space.snap(to).length) return explainOffMesh(space, from, to, 'goal');
  return (
    explainByFilter(space, from, to) ??
    explainByWidth(space, from, to) ??
    explainByFilter(changed(space, { radius: 0 }), from, to) ??
    explainBySolid(space, from, to) ??
    explainBySurface(space, from, to) ??
    noWayExplanation('walled-off', nearestReachable(space, space.snap(from), to)[0] ?? from)
  );
}

function explainOffMesh(space: WalkableSpace, from: Point, to: Point, end: 'start' | 'goal'): Explanation {
  const { navScene } = space;
  const point = end === 'start' ? from : to;
  const fields = space.fieldsFor(point);
  if (distanceToBox(point, navScene.scene.bounds) > 0) return offMeshExplanation(end, point, 'outside');
  if (!fields.some(({ surface }) => surface.areas.includes(areaUnder(navScene, surface, point)))) {
    const [surface] = [...fields.map((field) => field.surface), ...navScene.project.surfaces];
    return surfaceExplanation(navScene.project, areaUnder(navScene, surface, point), point);
  }
  const pointSpace = changed(space, { radius: 0 }).fieldsFor(point);
  for (const field of [...fields, ...pointSpace]) {
    const polygon = polygonAt(field.mesh, point.x, point.y);
    const door = polygon !== NOWHERE && field.shutDoorOf(field.mesh.regionOf[polygon]);
    if (door) return doorExplanation(door);
  }
  if (!pointSpace.some((field) => meshPointAt(field, point))) return offMeshExplanation(end, point, 'solid');
  const gap = explainByWidth(space, from, to);
  return gap?.cause === 'gap' && gap.width < gap.needed ? gap : offMeshExplanation(end, point, 'cramped');
}

function explainByFilter(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  const blocker = firstBlocker(space, space.snap(from), space.snap(to));
  return blocker && blockerExplanation(blocker);
}

/** Follows the route of a body of radius 0, and finds the first part between links that the real body cannot walk. */
function explainByWidth(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  const pointSpace = changed(space, { radius: 0 });
  // Start from where the real body snaps to. A body of radius 0 might snap to the other side of the gap.
  const [starts, ends] = [from, to].map((end) => {
    const [meshPoint] = space.snap(end);
    return pointSpace.snap(meshPoint ? { ...end, x: meshPoint.x, y: meshPoint.y } : end).filter(isOpenMeshPoint);
  });
  const goals = ends.filter((goal) => pointSpace.connects(starts, goal));
  const routePoints = (goals.length ? cheapestRoute(pointSpace, starts, goals)?.routePoints : null) ?? [];
  let walkStart = routePoints[0]?.meshPoint;
  for (const [i, { meshPoint, link }] of routePoints.entries()) {
    if (!link && i < routePoints.length - 1) continue;
    if (!isReachable(space, pointSpace.pointOf(walkStart), pointSpace.pointOf(meshPoint))) {
      const gap = bottleneck(space.navScene, meshPoint.field.surface, space.filter.keys, walkStart, meshPoint);
      return gap && gapExplanation(gap, space.filter.radius);
    }
    walkStart = link?.to ?? meshPoint;
  }
  return null;
}

function explainBySolid(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  const at = blockingSolid(space, from, to);
  return at && solidExplanation(at);
}

function explainBySurface(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  const { navScene, filter } = space;
  const anywhere = onAnyGround(space);
  const [start, goal] = [from, to].map(({ x, y }) => ({ x, y }));
  if (isReachable(anywhere, start, goal)) {
    if (filter.surfaces.length < 2) return null;
    return noWayExplanation('no-link', nearestReachable(space, space.snap(from), to)[0] ?? from);
  }
  const blocker = firstBlocker(anywhere, anywhere.snap(start), anywhere.snap(goal));
  if (!blocker) return null;
  if (blocker.link) return blockerExplanation(blocker);
  return surfaceExplanation(navScene.project, blocker.region.area, blocker.at);
}

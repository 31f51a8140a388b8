// A failed route is explained by lifting one kind of limit at a time, until a way appears.
import { distanceToBox } from '../../geometry/box.ts';
import { isReachable, nearestReachable } from '../find-path.ts';
import { areaUnder } from '../ground/barriers.ts';
import { NOWHERE, polygonAt } from '../ground/locate.ts';
import { isOpenMeshPoint } from '../ground/mesh-point.ts';
import { meshPointAt } from '../ground/snap.ts';
import { newRules, type Rules } from '../rules.ts';
import { cheapestRoute } from '../search/route-search.ts';
import type { Explanation, Point } from '../types.ts';
import { type WalkableSpace, walkableSpaceFor } from '../walkable-space/walkable-space.ts';
import { bottleneck } from './bottleneck.ts';
import { firstHindrance } from './hindrance.ts';
import {
  doorExplanation,
  gapExplanation,
  hindranceExplanation,
  noWayExplanation,
  offMeshExplanation,
  surfaceExplanation,
} from './sentences.ts';

export function explain(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  if (isReachable(space, from, to)) return null;
  if (!space.snap(from).length) return explainOffMesh(space, from, to, 'start');
  if (!space.snap(to).length) return explainOffMesh(space, from, to, 'goal');
  return (
    explainByRules(space, from, to) ??
    explainByWidth(space, from, to) ??
    explainByRules(changed(space, { radius: 0 }), from, to) ??
    explainBySurface(space, from, to) ??
    noWayExplanation('walled-off', nearestReachable(space, space.snap(from), to)[0] ?? from)
  );
}

function changed({ navScene, rules }: WalkableSpace, changes: Partial<Rules>): WalkableSpace {
  return walkableSpaceFor(navScene, newRules({ ...rules, ...changes }));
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
  const slim = changed(space, { radius: 0 }).fieldsFor(point);
  for (const field of [...fields, ...slim]) {
    const polygon = polygonAt(field.mesh, point.x, point.y);
    const door = polygon !== NOWHERE && field.shutDoorOf(field.mesh.regionOf[polygon]);
    if (door) return doorExplanation(door);
  }
  if (!slim.some((field) => meshPointAt(field, point))) return offMeshExplanation(end, point, 'solid');
  const gap = explainByWidth(space, from, to);
  return gap?.cause === 'gap' && gap.width < gap.needed ? gap : offMeshExplanation(end, point, 'cramped');
}

function explainByRules(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  const hindrance = firstHindrance(space, space.snap(from), space.snap(to));
  return hindrance && hindranceExplanation(hindrance);
}

/** Follows the route of a mere point, and finds the first walk between links that the body cannot make. */
function explainByWidth(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  const slim = changed(space, { radius: 0 });
  // From where the body stands: a point might snap to the other side of the very gap.
  const [starts, ends] = [from, to].map((end) => {
    const [meshPoint] = space.snap(end);
    return slim.snap(meshPoint ? { ...end, x: meshPoint.x, y: meshPoint.y } : end).filter(isOpenMeshPoint);
  });
  const goals = ends.filter((goal) => slim.connects(starts, goal));
  const stops = (goals.length ? cheapestRoute(slim, starts, goals)?.stops : null) ?? [];
  let walkStart = stops[0]?.meshPoint;
  for (const [i, { meshPoint, hop }] of stops.entries()) {
    if (!hop && i < stops.length - 1) continue;
    if (!isReachable(space, slim.pointOf(walkStart), slim.pointOf(meshPoint))) {
      const gap = bottleneck(space.navScene, meshPoint.field.surface, space.rules.keys, walkStart, meshPoint);
      return gap && gapExplanation(gap, space.rules.radius);
    }
    walkStart = hop?.to ?? meshPoint;
  }
  return null;
}

/** Ids that no surface of a project has. */
const [ALL_GROUND, ALL_AIR] = [-1, -2];

function explainBySurface(space: WalkableSpace, from: Point, to: Point): Explanation | null {
  const { navScene, rules } = space;
  const areas = navScene.project.areaTypes.map(({ id }) => id);
  const isOwn = (area: number) => rules.surfaces.some((surface) => surface.areas.includes(area));
  const overSolids = rules.surfaces.every((surface) => surface.overSolids);
  const anywhere = changed(space, {
    radius: 0,
    surfaces: [{ id: overSolids ? ALL_AIR : ALL_GROUND, name: '', areas, overSolids }],
    rates: new Map(areas.map((area) => [area, isOwn(area) ? 1 : Infinity])),
    unlocked: true,
  });
  const [start, goal] = [from, to].map(({ x, y }) => ({ x, y }));
  if (isReachable(anywhere, start, goal)) {
    if (rules.surfaces.length < 2) return null;
    return noWayExplanation('no-link', nearestReachable(space, space.snap(from), to)[0] ?? from);
  }
  const hindrance = firstHindrance(anywhere, anywhere.snap(start), anywhere.snap(goal));
  if (!hindrance) return null;
  if (hindrance.hop) return hindranceExplanation(hindrance);
  return surfaceExplanation(navScene.project, hindrance.region.area, hindrance.at);
}

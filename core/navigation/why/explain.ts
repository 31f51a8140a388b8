// A failed route is explained by lifting one kind of limit at a time, until a way appears.
import { distanceToBox } from '../../geometry/box.ts';
import { isReachable, nearestReachable } from '../find-path.ts';
import { areaUnder } from '../ground/barriers.ts';
import { NOWHERE, polygonAt } from '../ground/locate.ts';
import { spotAt } from '../ground/snap.ts';
import { isOpenSpot } from '../ground/spot.ts';
import { newRules, type Rules } from '../rules.ts';
import { cheapestRoute } from '../search/route-search.ts';
import { type Territory, territoryFor } from '../territory/territory.ts';
import type { Explanation, Point } from '../types.ts';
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

export function explain(territory: Territory, from: Point, to: Point): Explanation | null {
  if (isReachable(territory, from, to)) return null;
  if (!territory.snap(from).length) return explainOffMesh(territory, from, to, 'start');
  if (!territory.snap(to).length) return explainOffMesh(territory, from, to, 'goal');
  return (
    explainByRules(territory, from, to) ??
    explainByWidth(territory, from, to) ??
    explainByRules(changed(territory, { radius: 0 }), from, to) ??
    explainBySurface(territory, from, to) ??
    noWayExplanation('walled-off', nearestReachable(territory, territory.snap(from), to)[0] ?? from)
  );
}

function changed({ world, rules }: Territory, changes: Partial<Rules>): Territory {
  return territoryFor(world, newRules({ ...rules, ...changes }));
}

function explainOffMesh(territory: Territory, from: Point, to: Point, end: 'start' | 'goal'): Explanation {
  const { world } = territory;
  const point = end === 'start' ? from : to;
  const fields = territory.fieldsFor(point);
  if (distanceToBox(point, world.scene.bounds) > 0) return offMeshExplanation(end, point, 'outside');
  if (!fields.some(({ surface }) => surface.areas.includes(areaUnder(world, surface, point)))) {
    const [surface] = [...fields.map((field) => field.surface), ...world.project.surfaces];
    return surfaceExplanation(world.project, areaUnder(world, surface, point), point);
  }
  const slim = changed(territory, { radius: 0 }).fieldsFor(point);
  for (const field of [...fields, ...slim]) {
    const polygon = polygonAt(field.mesh, point.x, point.y);
    const door = polygon !== NOWHERE && field.shutDoorOf(field.mesh.regionOf[polygon]);
    if (door) return doorExplanation(door);
  }
  if (!slim.some((field) => spotAt(field, point))) return offMeshExplanation(end, point, 'solid');
  const gap = explainByWidth(territory, from, to);
  return gap?.cause === 'gap' && gap.width < gap.needed ? gap : offMeshExplanation(end, point, 'cramped');
}

function explainByRules(territory: Territory, from: Point, to: Point): Explanation | null {
  const hindrance = firstHindrance(territory, territory.snap(from), territory.snap(to));
  return hindrance && hindranceExplanation(hindrance);
}

/** Follows the route of a mere point, and finds the first walk between links that the body cannot make. */
function explainByWidth(territory: Territory, from: Point, to: Point): Explanation | null {
  const slim = changed(territory, { radius: 0 });
  // From where the body stands: a point might snap to the other side of the very gap.
  const [starts, ends] = [from, to].map((end) => {
    const [spot] = territory.snap(end);
    return slim.snap(spot ? { ...end, x: spot.x, y: spot.y } : end).filter(isOpenSpot);
  });
  const goals = ends.filter((goal) => slim.connects(starts, goal));
  const stops = (goals.length ? cheapestRoute(slim, starts, goals)?.stops : null) ?? [];
  let walkStart = stops[0]?.spot;
  for (const [i, { spot, hop }] of stops.entries()) {
    if (!hop && i < stops.length - 1) continue;
    if (!isReachable(territory, slim.pointOf(walkStart), slim.pointOf(spot))) {
      const gap = bottleneck(territory.world, spot.field.surface, territory.rules.keys, walkStart, spot);
      return gap && gapExplanation(gap, territory.rules.radius);
    }
    walkStart = hop?.to ?? spot;
  }
  return null;
}

/** Ids that no surface of a project has. */
const [ALL_GROUND, ALL_AIR] = [-1, -2];

function explainBySurface(territory: Territory, from: Point, to: Point): Explanation | null {
  const { world, rules } = territory;
  const areas = world.project.areaTypes.map(({ id }) => id);
  const isOwn = (area: number) => rules.surfaces.some((surface) => surface.areas.includes(area));
  const overSolids = rules.surfaces.every((surface) => surface.overSolids);
  const anywhere = changed(territory, {
    radius: 0,
    surfaces: [{ id: overSolids ? ALL_AIR : ALL_GROUND, name: '', areas, overSolids }],
    rates: new Map(areas.map((area) => [area, isOwn(area) ? 1 : Infinity])),
    unlocked: true,
  });
  const [start, goal] = [from, to].map(({ x, y }) => ({ x, y }));
  if (isReachable(anywhere, start, goal)) {
    if (rules.surfaces.length < 2) return null;
    return noWayExplanation('no-link', nearestReachable(territory, territory.snap(from), to)[0] ?? from);
  }
  const hindrance = firstHindrance(anywhere, anywhere.snap(start), anywhere.snap(goal));
  if (!hindrance) return null;
  if (hindrance.hop) return hindranceExplanation(hindrance);
  return surfaceExplanation(world.project, hindrance.region.area, hindrance.at);
}

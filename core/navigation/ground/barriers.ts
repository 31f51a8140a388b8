// The true shapes of solids, doors and areas, without the margin that a mesh keeps from them.
import { groundOutside, topAreaFor } from '../../bake/cut-patches.ts';
import { boxInSteps, ringInUnits } from '../../bake/steps.ts';
import { boxAbout, intersectBoxes } from '../../geometry/box.ts';
import { distanceToOutline, type Outline, sidesOf, windingAround } from '../../geometry/outline.ts';
import { distance, nearestOnSegment, type Point, turn } from '../../geometry/point.ts';
import type { Surface } from '../../scene/project.ts';
import { isShutTo } from '../nav-scene/doors.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import type { CostField } from './cost-field.ts';

/**
 * Returns a function that tests whether a straight move from `from`, no longer than `reach`, enters a barrier. A
 * barrier that already contains `from` does not count.
 */
export function barrierTest(
  { navScene, surface, filter }: CostField,
  from: Point,
  reach: number,
): (to: Point) => boolean {
  const box = intersectBoxes(boxAbout(from, reach + 1), navScene.scene.bounds);
  const ground = navScene.sources.groundIn(box);
  const shutDoors = ground.doors.filter(({ objectId }) => isShutTo(navScene.features.doors.get(objectId), filter));
  const shapes = surface.overSolids ? [] : [...ground.solids, ...shutDoors.map(({ outline }) => outline)];
  const apart = shapes.filter((shape) => distanceToOutline(shape, from) > 0);
  const solidTiles = surface.overSolids ? [] : ground.solidTiles.flat();
  const rings = [...solidTiles, ...groundOutside(surface, ground, boxInSteps(box))].map(ringInUnits);
  return (to) => apart.some((shape) => touches(shape, from, to)) || rings.some((ring) => enters(ring, from, to));
}

function straddles(from: Point, to: Point, a: Point, b: Point): boolean {
  return turn(from, to, a) * turn(from, to, b) <= 0;
}

export function touches(shape: Outline, from: Point, to: Point): boolean {
  for (const [a, b] of sidesOf(shape)) {
    if (turn(a, b, from) * turn(a, b, to) < 0 && straddles(from, to, a, b)) return true;
    if ([a, b].some((end) => distance(end, nearestOnSegment(end, from, to)) <= shape.radius)) return true;
  }
  return false;
}

/** The inside of the ring must be on its right. */
function enters(ring: readonly Point[], from: Point, to: Point): boolean {
  return ring.some((a, i) => {
    const b = ring[(i + 1) % ring.length];
    return turn(a, b, from) <= 0 && turn(a, b, to) > 0 && straddles(from, to, a, b);
  });
}

/** The id of the area type at the point, as this surface sees it. The area type need not belong to the surface. */
export function areaUnder({ sources }: NavScene, surface: Surface, point: Point): number {
  const ground = sources.groundIn(boxAbout(point, 1));
  const covering = ground.areaFills.flatMap(({ rings }, label) =>
    rings.reduce((sum, ring) => sum + windingAround(ringInUnits(ring), point), 0) ? [label] : [],
  );
  return topAreaFor(surface, ground, covering);
}

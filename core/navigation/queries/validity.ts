import { distance } from '../../geometry/point.ts';
import { straightCost } from '../ground/ray.ts';
import { isOpenSpot, type Spot } from '../ground/spot.ts';
import type { Territory } from '../territory/territory.ts';
import type { PathPoint } from '../types.ts';

/** How far a path's point may lie from where the mesh now has it, in map units. A rebake rounds to 1/256. */
const DRIFT = 0.01;

/** Whether each leg can still be walked, and each link taken. */
export function isValid(territory: Territory, points: readonly PathPoint[]): boolean {
  const spots = points.map((point) =>
    territory.snap(point).find((spot) => isOpenSpot(spot) && distance(spot, point) <= DRIFT),
  );
  return (
    spots.length > 0 &&
    spots.every((from, i) => {
      if (!from || i === spots.length - 1) return from !== undefined;
      const [to, { link }] = [spots[i + 1], points[i]];
      if (!to) return false;
      if (link === undefined) return from.field === to.field && straightCost(from, to) !== Infinity;
      return territory.hops.some((hop) => hop.link.source.name === link && isAt(hop.from, from) && isAt(hop.to, to));
    })
  );
}

function isAt(a: Spot, b: Spot): boolean {
  return a.field === b.field && distance(a, b) <= DRIFT;
}

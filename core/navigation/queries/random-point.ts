import { boxAbout, intersectBoxes } from '../../geometry/box.ts';
import { between, distance, turn } from '../../geometry/point.ts';
import { seededRandom } from '../../random.ts';
import type { CostField } from '../ground/cost-field.ts';
import { regionsNear } from '../ground/nearest.ts';
import { spotAt } from '../ground/snap.ts';
import { isOpenSpot, type Spot } from '../ground/spot.ts';
import type { Territory } from '../territory/territory.ts';
import type { Point } from '../types.ts';

const TRIES = 48;

/** Darts thrown at the circle suit open ground, and darts at the polygons suit a maze. Either way the spread is even. */
export function randomPoint(territory: Territory, from: Point, radius: number, seed: number): Point | null {
  const starts = territory.snap(from).filter(isOpenSpot);
  if (!starts.length) return null;
  const random = seededRandom(seed);
  const { fields, world } = territory;
  const around = boxAbout(from, radius);
  const { left, top, right, bottom } = intersectBoxes(around, world.scene.bounds);
  for (let tries = 0; tries < TRIES; tries++) {
    const point = { x: left + (right - left) * random(), y: top + (bottom - top) * random() };
    const spot = distance(from, point) <= radius && spotAt(fields[Math.floor(random() * fields.length)], point);
    if (spot && territory.connects(starts, spot)) return territory.pointOf(spot);
  }

  const triangles = fields.flatMap((field) => trianglesNear(territory, starts, field, from, radius));
  const total = triangles.reduce((sum, { area }) => sum + area, 0);
  for (let tries = 0; tries < TRIES; tries++) {
    let ahead = random() * total;
    const chosen = triangles.find(({ area }) => {
      ahead -= area;
      return ahead <= 0;
    });
    if (!chosen) break;
    const point = between(chosen.a, between(chosen.b, chosen.c, random()), Math.sqrt(random()));
    if (distance(from, point) <= radius) return territory.pointOf({ ...point, field: chosen.field });
  }
  return distance(from, starts[0]) <= radius ? territory.pointOf(starts[0]) : null;
}

function trianglesNear(territory: Territory, starts: Spot[], field: CostField, from: Point, radius: number) {
  return regionsNear(field, from, radius)
    .filter(territory.reachOf(starts, field))
    .flatMap(({ firstPolygon, polygonEnd }) =>
      Array.from({ length: polygonEnd - firstPolygon }, (_, i) => field.mesh.pointsOf(firstPolygon + i)),
    )
    .flatMap(([a, ...rest]) => rest.slice(1).map((c, i) => ({ field, a, b: rest[i], c, area: turn(a, rest[i], c) })));
}

import { boxAbout, intersectBoxes } from '../../geometry/box.ts';
import { between, distance, turn } from '../../geometry/point.ts';
import { seededRandom } from '../../random.ts';
import type { CostField } from '../ground/cost-field.ts';
import { isOpenMeshPoint, type MeshPoint } from '../ground/mesh-point.ts';
import { regionsNear } from '../ground/nearest.ts';
import { meshPointAt } from '../ground/snap.ts';
import type { Point } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

const TRIES = 48;

/**
 * A uniformly distributed reachable point, by rejection sampling. It first samples the circle, which suits open ground,
 * and then the polygons, which suits a maze.
 */
export function randomPoint(space: WalkableSpace, from: Point, radius: number, seed: number): Point | null {
  const starts = space.snap(from).filter(isOpenMeshPoint);
  if (!starts.length) return null;
  const random = seededRandom(seed);
  const { fields, navScene } = space;
  const around = boxAbout(from, radius);
  const { left, top, right, bottom } = intersectBoxes(around, navScene.scene.bounds);
  for (let tries = 0; tries < TRIES; tries++) {
    const point = { x: left + (right - left) * random(), y: top + (bottom - top) * random() };
    const meshPoint =
      distance(from, point) <= radius && meshPointAt(fields[Math.floor(random() * fields.length)], point);
    if (meshPoint && space.connects(starts, meshPoint)) return space.pointOf(meshPoint);
  }

  const triangles = fields.flatMap((field) => trianglesNear(space, starts, field, from, radius));
  const total = triangles.reduce((sum, { area }) => sum + area, 0);
  for (let tries = 0; tries < TRIES; tries++) {
    let ahead = random() * total;
    const chosen = triangles.find(({ area }) => {
      ahead -= area;
      return ahead <= 0;
    });
    if (!chosen) break;
    const point = between(chosen.a, between(chosen.b, chosen.c, random()), Math.sqrt(random()));
    if (distance(from, point) <= radius) return space.pointOf({ ...point, field: chosen.field });
  }
  return distance(from, starts[0]) <= radius ? space.pointOf(starts[0]) : null;
}

function trianglesNear(space: WalkableSpace, starts: MeshPoint[], field: CostField, from: Point, radius: number) {
  return regionsNear(field, from, radius)
    .filter(space.reachOf(starts, field))
    .flatMap(({ firstPolygon, polygonEnd }) =>
      Array.from({ length: polygonEnd - firstPolygon }, (_, i) => field.mesh.pointsOf(firstPolygon + i)),
    )
    .flatMap(([a, ...rest]) => rest.slice(1).map((c, i) => ({ field, a, b: rest[i], c, area: turn(a, rest[i], c) })));
}

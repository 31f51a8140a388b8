import { inflationFor } from '../../bake/inflate.ts';
import { between, distance, type Point, turn } from '../../geometry/point.ts';
import type { Surface } from '../../scene/project.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import { edgePointsNear } from '../ground/nearest.ts';
import { castRay, inwardNormal } from '../ground/ray.ts';
import { meshPointAt } from '../ground/snap.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import { newFilter } from '../query-filter.ts';
import type { Gap } from '../types.ts';
import { walkableSpaceFor } from '../walkable-space/walkable-space.ts';
import { wallMapOf } from './gaps.ts';

/**
 * The narrowest gap on the widest route without links, for a body with these keys. Null if even a point cannot pass.
 */
export function bottleneck(navScene: NavScene, surface: Surface, keys: ReadonlySet<string>, from: Point, to: Point) {
  const rates = new Map(surface.areas.map((area) => [area, 1]));
  const space = walkableSpaceFor(navScene, newFilter({ radius: 0, surfaces: [surface], rates, keys, unlocked: false }));
  const [[start], [goal]] = [from, to].map(({ x, y }) => space.snap({ x, y }));
  if (!start || !goal || space.islands.ofMeshPoint(start) !== space.islands.ofMeshPoint(goal)) return null;
  const gap = separatingGap(start, goal);
  return gap ?? [start, goal].flatMap(widthsAt).sort((a, b) => a.width - b.width)[0];
}

function gapBetween(a: Point, b: Point): Gap {
  return { ...between(a, b, 0.5), width: distance(a, b) + 2 * inflationFor(0) };
}

/**
 * Closes the gaps, narrowest first, until start and goal are separated. A ring of walls and closed gaps separates them
 * if it crosses the straight line between them an odd number of times. A union-find over the walls tracks that parity.
 */
function separatingGap(start: MeshPoint, goal: MeshPoint): Gap | null {
  const { mesh } = start.field;
  const { loops, narrowings } = wallMapOf(start.field);
  const [from, to] = [start, goal].map(nudgedInside);
  const crossings = (a: Point, b: Point) =>
    Number(turn(from, to, a) > 0 !== turn(from, to, b) > 0 && turn(a, b, from) > 0 !== turn(a, b, to) > 0);

  // By wall: a wall that it is joined to, and the parity of the crossings on the way between their starts.
  const joinedTo = new Int32Array(mesh.edgeSlots);
  const parity = new Uint8Array(mesh.edgeSlots);
  for (const loop of loops) {
    let odd = 0;
    for (const wall of loop) {
      joinedTo[wall] = loop[0];
      parity[wall] = odd;
      odd ^= crossings(mesh.startOf(wall), mesh.endOf(wall));
    }
  }
  const rootOf = (wall: number) => {
    while (joinedTo[joinedTo[wall]] !== joinedTo[wall]) {
      parity[wall] ^= parity[joinedTo[wall]];
      joinedTo[wall] = joinedTo[joinedTo[wall]];
    }
    return joinedTo[wall];
  };
  const sizes = new Uint32Array(mesh.edgeSlots).fill(1);
  for (const { corner, wall, foot } of narrowings) {
    const [one, other] = [rootOf(corner), rootOf(wall)];
    const odd =
      parity[corner] ^ parity[wall] ^ crossings(mesh.startOf(corner), foot) ^ crossings(foot, mesh.startOf(wall));
    if (one === other && odd) return centred(start.field, mesh.startOf(corner), foot);
    if (one === other) continue;
    const [smaller, larger] = sizes[one] < sizes[other] ? [one, other] : [other, one];
    joinedTo[smaller] = larger;
    parity[smaller] = odd;
    sizes[larger] += sizes[smaller];
  }
  return null;
}

/** Within this, in map units, a passage is as wide as its mouth. */
const SAME_WIDTH = 0.05;

/** In a passage with parallel sides, the gap is found at the entrance. This moves it to the middle of the passage. */
export function centred(field: CostField, corner: Point, foot: Point): Gap {
  const gap = gapBetween(corner, foot);
  const width = distance(corner, foot);
  const [acrossX, acrossY] = [(foot.x - corner.x) / width, (foot.y - corner.y) / width];
  const ahead = (length: number) => ({ x: gap.x - acrossY * length, y: gap.y + acrossX * length });
  const hasSameWidth = (length: number) => {
    const meshPoint = meshPointAt(field, ahead(length));
    return [width, -width].every((reach) => {
      const end = meshPoint && castRay(meshPoint, meshPoint.x + acrossX * reach, meshPoint.y + acrossY * reach);
      return end && Math.abs(distance(meshPoint, end) - width / 2) <= SAME_WIDTH;
    });
  };
  const reachOf = (sign: number) => {
    let length = 0;
    for (let stride = Math.max(width / 2, 1); stride > SAME_WIDTH; stride /= 2) {
      while (hasSameWidth(sign * (length + stride))) length += stride;
    }
    return length;
  };
  return { ...gap, ...ahead((reachOf(1) - reachOf(-1)) / 2) };
}

/** Moves the point slightly into its polygon, so that it is unlikely to be collinear with any wall or gap. */
function nudgedInside({ field, polygons, x, y }: MeshPoint): Point {
  const corners = field.mesh.pointsOf(polygons[0]);
  const inside = corners.reduce((mean, corner, i) => between(mean, corner, 1 / (i + Math.SQRT2)));
  return between({ x, y }, inside, 1e-5);
}

/**
 * Widths are measured perpendicular to this many of the nearest walls, so that a room's corner does not count as a gap.
 */
const WALLS_TRIED = 6;

/**
 * The widths of the ground at a point. If no gap lies between start and goal, the route is narrowest at one of them.
 */
function widthsAt(meshPoint: MeshPoint): Gap[] {
  const { field } = meshPoint;
  const { left, top, right, bottom } = field.mesh.grid.bounds;
  const far = right - left + bottom - top;
  const walls = edgePointsNear(field, meshPoint, far, (region) => field.isOpen(region)).slice(0, WALLS_TRIED);
  return walls.map(({ edge }) => {
    const { x, y } = inwardNormal(field, edge);
    const [one, other] = [far, -far].map((reach) =>
      castRay(meshPoint, meshPoint.x + x * reach, meshPoint.y + y * reach),
    );
    return gapBetween(one, other);
  });
}

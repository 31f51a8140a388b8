import type { Region } from '../bake/nav-mesh.ts';
import { type Box, growBox, joinBoxes } from '../geometry/box.ts';
import { sidesOf, signedArea } from '../geometry/outline.ts';
import { distance, meanOf, type Point } from '../geometry/point.ts';
import type { CostField } from '../navigation/ground/cost-field.ts';
import { NO_ISLAND } from '../navigation/walkable-space/islands.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';

interface Extent {
  /** In square map units. */
  area: number;
  box: Box;
  /** A point well inside it. */
  inside: Point;
  /** How much of the scene's edge it runs along, from 0 to 1. */
  edgeShare: number;
}

export interface Island extends Extent {
  id: number;
}

/** A mesh stops within this much of the radius from a straight wall, in map units. */
const WALL_SLACK = 0.05;

/** Largest first. */
export function measureIslands(space: WalkableSpace): Island[] {
  const islands = new Map<number, Island & { roomiest: number }>();
  for (const field of space.fields) {
    for (const region of field.mesh.regions()) {
      const id = space.islands.ofRegion(field, region);
      if (id === NO_ISLAND) continue;
      const { area, box, inside, edgeShare } = measure(field, region);
      const island = islands.get(id) ?? { id, area: 0, box, inside, edgeShare: 0, roomiest: 0 };
      islands.set(id, island);
      island.area += area;
      island.edgeShare += edgeShare;
      island.box = joinBoxes(island.box, box);
      if (area > island.roomiest) Object.assign(island, { inside, roomiest: area });
    }
  }
  return [...islands.values()].sort((a, b) => b.area - a.area);
}

const measured = new WeakMap<Region, Extent>();

/** Remembered, since the editor checks after every stroke and few regions are new. */
function measure({ mesh }: CostField, region: Region): Extent {
  const known = measured.get(region);
  if (known) return known;
  const polygons = Array.from({ length: region.polygonEnd - region.firstPolygon }, (_, i) => {
    const points = mesh.pointsOf(region.firstPolygon + i);
    return { points, area: signedArea(points) };
  });
  const largest = polygons.reduce((best, polygon) => (polygon.area > best.area ? polygon : best));
  const rim = growBox(mesh.grid.bounds, -mesh.radius - WALL_SLACK);
  const extent = {
    area: polygons.reduce((sum, { area }) => sum + area, 0),
    box: region.box,
    inside: meanOf(largest.points),
    edgeShare: polygons.reduce((sum, { points }) => sum + shareAlong(rim, points), 0),
  };
  measured.set(region, extent);
  return extent;
}

/** How much of the way round the box the polygon's sides run, on it or outside. */
function shareAlong({ left, top, right, bottom }: Box, points: readonly Point[]): number {
  let length = 0;
  for (const [a, b] of sidesOf({ points, closed: true, radius: 0 })) {
    const isUpright = a.x === b.x && (a.x <= left || a.x >= right);
    if (isUpright || (a.y === b.y && (a.y <= top || a.y >= bottom))) length += distance(a, b);
  }
  return length / Math.max(1, 2 * (right - left + bottom - top));
}

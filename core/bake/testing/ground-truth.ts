// Reads the solids and areas of a test scene directly, with no overlay and no inflation.
import { boxCorners } from '../../geometry/box.ts';
import { distanceToOutline, sidesOf } from '../../geometry/outline.ts';
import { between, distance, turn } from '../../geometry/point.ts';
import { cellAt } from '../../scene/cells.ts';
import { AREA } from '../../scene/defaults.ts';
import { placedObjects } from '../../scene/layers.ts';
import { objectOutline } from '../../scene/placement.ts';
import { ROAD_TILE, SLOPE_TILE, WALL_TILE, WATER_TILE } from './scenes.ts';

export const outlinesOf = (scene, kind) =>
  placedObjects(scene.layers)
    .filter(({ object }) => object.role.kind === kind)
    .map((placed) => ({ ...objectOutline(placed), id: placed.object.id, role: placed.object.role }));

export function solidsOf(scene) {
  const size = scene.tileWidth;
  const solids = outlinesOf(scene, 'collider');
  for (let top = 0; top < scene.bounds.bottom; top += size) {
    for (let left = 0; left < scene.bounds.right; left += size) {
      const tile = cellAt(scene.layers[0].cells, left / size, top / size);
      const corners = boxCorners({ left, top, right: left + size, bottom: top + size });
      const slope = [corners[0], corners[1], { x: left, y: top + size / 2 }];
      if (tile === WALL_TILE) solids.push({ points: corners, closed: true, radius: 0 });
      if (tile === SLOPE_TILE) solids.push({ points: slope, closed: true, radius: 0 });
    }
  }
  return solids;
}

export function clearanceOf({ bounds }, solids, point) {
  const toEdge = Math.min(point.x - bounds.left, point.y - bounds.top, bounds.right - point.x, bounds.bottom - point.y);
  return solids.reduce((least, solid) => Math.min(least, distanceToOutline(solid, point)), toEdge);
}

/** Returns areaAt(point), as the surface sees it. */
export function areaReader(scene, surface) {
  const shapes = outlinesOf(scene, 'area').filter(({ role }) => !role.overpass || surface.areas.includes(role.area));
  return (point) => {
    const here = shapes.filter((each) => (each.closed || each.radius) && distanceToOutline(each, point) === 0);
    const isBridged = here.some(({ role }) => role.overpass);
    const shape = here.findLast(
      ({ role }) => !isBridged || role.area === AREA.notWalkable || surface.areas.includes(role.area),
    );
    const [column, row] = [Math.floor(point.x / scene.tileWidth), Math.floor(point.y / scene.tileHeight)];
    const ofTile = { [WATER_TILE]: 8, [ROAD_TILE]: 5 }[cellAt(scene.layers[0].cells, column, row)];
    return shape?.role.area ?? (cellAt(scene.paintedAreas, column, row) || ofTile || scene.defaultArea);
  };
}

/** A circle or capsule as a polygon whose corners lie on its rim. Other shapes stay as they are. */
function asPolygon({ points, closed, radius }) {
  if (!radius) return { points, closed, radius };
  const [first, last] = [points[0], points.at(-1)];
  const start = Math.atan2(last.y - first.y, last.x - first.x) + Math.PI / 2;
  const halfCircle = ({ x, y }, half) =>
    Array.from({ length: 33 }, (_, i) => {
      const angle = start + Math.PI * (half + i / 32);
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  return { points: [first, last].flatMap(halfCircle), closed: true, radius: 0 };
}

/** Lines that lie along the border of the ground outside the surface. The scene must have no painted areas. */
export function shoresOf(scene, surface) {
  const areaAt = areaReader(scene, surface);
  const size = scene.tileWidth;
  const shapeSides = outlinesOf(scene, 'area').flatMap((shape) => [...sidesOf(asPolygon(shape))]);
  const cellSides = [];
  for (let top = 0; top < scene.bounds.bottom; top += size) {
    for (let left = 0; left < scene.bounds.right; left += size) {
      if (cellAt(scene.layers[0].cells, left / size, top / size) !== WATER_TILE) continue;
      const points = boxCorners({ left, top, right: left + size, bottom: top + size });
      cellSides.push(...sidesOf({ points, closed: true, radius: 0 }));
    }
  }
  const sides = [...shapeSides, ...cellSides].filter(([a, b]) => distance(a, b) > 0);
  // Between two crossings, the ground beside a side does not change, so one sample on each side is enough.
  return sides.flatMap(([a, b]) => {
    const cuts = sides
      .filter(([c, d]) => turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) < 0)
      .map(([c, d]) => turn(c, d, a) / (turn(c, d, a) - turn(c, d, b)));
    const ends = [0, ...cuts.sort((s, t) => s - t), 1].map((fraction) => between(a, b, fraction));
    const normal = { x: (b.y - a.y) / distance(a, b), y: (a.x - b.x) / distance(a, b) };
    return [...sidesOf({ points: ends, closed: false, radius: 0 })].flatMap((points) => {
      const { x, y } = between(...points, 0.5);
      const isOutside = (by) => !surface.areas.includes(areaAt({ x: x + by * normal.x, y: y + by * normal.y }));
      // The wider samples step over the gap between a circle and its polygon.
      return [-0.05, -1e-4, 1e-4, 0.05].some(isOutside) ? [{ points, closed: false, radius: 0 }] : [];
    });
  });
}

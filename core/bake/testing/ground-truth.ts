// What lies where, read straight off a test scene with no overlay and no inflation.
import { boxCorners } from '../../geometry/box.ts';
import { distanceToOutline } from '../../geometry/outline.ts';
import { cellAt } from '../../scene/cells.ts';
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
    const shape = shapes.findLast((each) => (each.closed || each.radius) && distanceToOutline(each, point) === 0);
    const [column, row] = [Math.floor(point.x / scene.tileWidth), Math.floor(point.y / scene.tileHeight)];
    const ofTile = { [WATER_TILE]: 8, [ROAD_TILE]: 5 }[cellAt(scene.layers[0].cells, column, row)];
    return shape?.role.area ?? (cellAt(scene.paintedAreas, column, row) || ofTile || scene.defaultArea);
  };
}

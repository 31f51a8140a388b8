// Which island is the level itself. The largest may be only the void round its walls, or a cave that nothing uses.
import type { Point } from '../geometry/point.ts';
import { cellAt } from '../scene/cells.ts';
import { layersOfKind } from '../scene/layers.ts';
import { cellSizeOf } from '../scene/placement.ts';
import type { Scene } from '../scene/project.ts';
import type { Island } from './islands.ts';
import type { PointOfInterest } from './points-of-interest.ts';

/** Of the scene's edge: the most that the exits of a walled-in level take, and the least that the outside runs along. */
const EDGE_SHARE = { walledIn: 1 / 4, outside: 1 / 8 };
/** Smaller than this share of the ground round it, a walled-in island is taken for a house and not for the level. */
const LEAST_LEVEL = 1 / 4;
/** In tiles of mesh. Anything smaller that has a picture under it may be a crack in the scenery. */
const LEAST_ROOM = 16;

export function liesOutside(island: Island, level: Island): boolean {
  return level.edgeShare < EDGE_SHARE.walledIn && island.edgeShare > Math.max(level.edgeShare, EDGE_SHARE.outside);
}

/** `islands` come largest first. One that has nothing on it gives way to a smaller that looks like the level. */
export function mainIsland(
  scene: Scene,
  islands: readonly Island[],
  pointsOn: (island: Island) => readonly PointOfInterest[],
): Island | undefined {
  // One point alone does not make its island the level, since it may be the one that is cut off.
  const isInUse = (island: Island) => pointsOn(island).length > 1 && pointsOn(island).some(mayBeStart);
  const isTiledRoom = ({ area, inside }: Island) =>
    area >= LEAST_ROOM * scene.tileWidth * scene.tileHeight && hasTile(scene, inside);
  const isLevelWithin = (level: Island, outside: Island) =>
    liesOutside(outside, level) &&
    (level.area >= LEAST_LEVEL * outside.area || (isTiledRoom(level) && !hasTile(scene, outside.inside)));
  const lastInUse = islands.findLastIndex(isInUse);
  const givesWay = (island: Island, rank: number) =>
    rank < lastInUse || islands.slice(rank + 1).some((smaller) => isLevelWithin(smaller, island));
  return islands.find((island, rank) => pointsOn(island).length || !givesWay(island, rank));
}

/** Chests alone are no sign of a level. The game's own objects may include its player. */
function mayBeStart({ isEntrance, object }: PointOfInterest): boolean {
  return isEntrance || object.role.kind === 'route' || object.role.kind === 'none';
}

function hasTile(scene: Scene, { x, y }: Point): boolean {
  return layersOfKind(scene.layers, 'tiles').some(({ layer, offset }) => {
    const { width, height } = cellSizeOf(scene, layer);
    return cellAt(layer.cells, Math.floor((x - offset.x) / width), Math.floor((y - offset.y) / height)) !== 0;
  });
}

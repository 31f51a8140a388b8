import type { Point } from '../../geometry/point.ts';
import type { PropShape } from '../../scene/objects.ts';
import { FLIP_DIAGONAL } from '../../scene/tile.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import { unusedFields } from './foreign.ts';

/** Where Tiled puts the origin of a tileset's tile objects. */
export function tilesetAnchor(tileset: Tileset): Point {
  const alignment = String(unusedFields(tileset).objectalignment).toLowerCase();
  if (!/top|bottom|left|right|center/.test(alignment)) return { x: 0, y: 1 };
  const share = (low: string, high: string) => (alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5);
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

/**
 * Tiled gives a tile object's size before its diagonal flip, which keeps the bottom left corner in place. Polku gives
 * the size on the map. This turns either into the other.
 */
export function swapDiagonalSize(prop: PropShape): PropShape {
  const { tile, width, height, anchor } = prop;
  if (!(tile & FLIP_DIAGONAL) || !width || !height) return prop;
  const swapped = { x: (anchor.x * width) / height, y: 1 - ((1 - anchor.y) * height) / width };
  return { ...prop, width: height, height: width, anchor: swapped };
}

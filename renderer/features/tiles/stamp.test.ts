import { expect, test } from 'vitest';
import { transformPoint } from '../../../core/geometry/transform.ts';
import { newTileset } from '../../../core/scene/defaults.ts';
import { tileTransform } from '../../../core/scene/placement.ts';
import { makeTile, tileIdOf } from '../../../core/scene/tile.ts';
import { reoriented } from './stamp.ts';

const CELL = { width: 16, height: 16 };
const tileset = newTileset(1, 'Sheet', 16);

/** By tile id, where one off-centre pixel of each picture is drawn. */
function drawnAt({ columns, tiles }) {
  const places = [];
  for (const [index, tile] of tiles.entries()) {
    const { x, y } = transformPoint(tileTransform(tileset, tile, CELL), { x: 3, y: 1 });
    if (tile) places[tileIdOf(tile)] = [16 * (index % columns) + x, 16 * Math.floor(index / columns) + y];
  }
  return places;
}

test.each([
  ['flipX', ([x, y]) => [48 - x, y]],
  ['flipY', ([x, y]) => [x, 64 - y]],
  ['turnRight', ([x, y]) => [64 - y, x]],
  ['turnLeft', ([x, y]) => [y, 48 - x]],
])('%s moves every pixel of a stamp as one picture, whatever flips its tiles have', (how, moved) => {
  const tiles = Array.from({ length: 12 }, (_, index) => (index < 8 ? makeTile(1, index, index << 29) : 0));
  const stamp = { columns: 3, rows: 4, tiles };
  expect(drawnAt(reoriented(stamp, how))).toEqual(drawnAt(stamp).map(moved));
});

import { encodePng } from '../../../formats/png.ts';
import { joinsAt, NEIGHBOURS } from '../sheet-layouts.ts';

const SIDE = 16;

/** How far a pixel lies from the nearest neighbour that the tile does not join. */
function depthAt(mask, x, y) {
  const along = (at, step) => (step ? (step < 0 ? at + 0.5 : SIDE - at - 0.5) : 0);
  const gaps = NEIGHBOURS.filter((_, index) => !joinsAt(mask, index));
  return Math.min(SIDE, ...gaps.map((gap) => Math.hypot(along(x, gap.x), along(y, gap.y))));
}

/** A PNG of a blob layout's tiles. `bands` are the colours from the terrain's edge inwards, two pixels each. */
export function blobSheet({ masks }, bands) {
  const [width, height] = [masks[0].length * SIDE, masks.length * SIDE];
  const pixels = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const mask = masks[Math.floor(y / SIDE)][Math.floor(x / SIDE)];
    if (mask === null) return [0, 0, 0, 0];
    return bands[Math.min(bands.length - 1, Math.floor(depthAt(mask, x % SIDE, y % SIDE) / 2))];
  });
  return encodePng(width, height, Uint8Array.from(pixels.flat()));
}

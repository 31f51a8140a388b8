// Where a cache's square pictures lie, on the map and on the screen.
import type { Box } from '../../core/geometry/box.ts';
import type { Frame } from '../kernel/overlays/frame.ts';
import { SQUARE_SIDE } from './canvas-pool.ts';

/** Zoomed out, a picture covers much of the map. It is then painted in strips, to keep each step short. */
export const stripAt = (scale: number) => SQUARE_SIDE / (scale < 0.1 ? 8 : scale < 0.2 ? 4 : scale < 0.4 ? 2 : 1);

export function* slotsOver(box: Box, scale: number): Generator<{ key: string; box: Box }> {
  const span = SQUARE_SIDE / scale;
  // The epsilon stops rounding from adding the next picture when a box ends exactly on an edge.
  const [first, last] = [(at: number) => Math.floor(at / span + 1e-6), (at: number) => at / span - 1e-6];
  for (let row = first(box.top); row < last(box.bottom); row++) {
    for (let column = first(box.left); column < last(box.right); column++) {
      const slot = { left: column * span, top: row * span, right: (column + 1) * span, bottom: (row + 1) * span };
      yield { key: `${scale}/${column},${row}`, box: slot };
    }
  }
}

/** A box of the map as x, y, width and height in whole device pixels, so that neighbours never leave a seam. */
export function onScreen({ origin, scale }: Frame, box: Box): [number, number, number, number] {
  const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((at) => Math.round(at * scale));
  return [origin.x + left, origin.y + top, right - left, bottom - top];
}

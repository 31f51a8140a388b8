import type { Box } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';

/** Width over height of the whole, about that of the canvas. */
const ASPECT = 1.4;
/** The rows' widths that are tried, as multiples of the width that a perfect packing would have. */
const WIDTHS = [1, 1.15, 1.3, 1.5, 1.75, 2];

function shelve(boxes: readonly Box[], gap: number, rowWidth: number) {
  let [x, y, width, height] = [0, 0, 0, 0];
  const moves = boxes.map(({ left, top, right, bottom }) => {
    if (x && x + right - left > rowWidth) [x, y] = [0, height + gap];
    const move = { x: x - left, y: y - top };
    [width, height] = [Math.max(width, x + right - left), Math.max(height, y + bottom - top)];
    x += right - left + gap;
    return move;
  });
  return { moves, extent: Math.max(width, ASPECT * height) };
}

/** For each box, the move that puts it into rows, in the order given. The rows are made to fill the canvas best. */
export function packInShelves(boxes: readonly Box[], gap: number): Point[] {
  const area = boxes.reduce(
    (sum, { left, top, right, bottom }) => sum + (right - left + gap) * (bottom - top + gap),
    0,
  );
  const packings = WIDTHS.map((factor) => shelve(boxes, gap, factor * Math.sqrt(area * ASPECT)));
  return packings.reduce((best, each) => (each.extent < best.extent ? each : best)).moves;
}

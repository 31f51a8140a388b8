// Tells the ground that a selection stands on from what stands on it, by the cells round the selection.
import { type Box, joinBoxes } from '../../geometry/box.ts';
import { rangeHolds } from '../cell-runs.ts';
import { cellAt, readCells } from '../cells.ts';
import { type CellLayer, rangeIn } from './cell-layers.ts';

/** A layer that fills less of the ring round a selection holds things, and not ground. */
const GROUND_SHARE = 0.75;

/** How often each value occurs round the boxes. Empty for a layer that is no ground there. */
function valuesAround(layer: CellLayer, boxes: readonly Box[], sceneBounds: Box): Map<number, number> {
  const counts = new Map<number, number>();
  if (!boxes.length) return counts;
  const [inner, inScene] = [rangeIn(layer, boxes.reduce(joinBoxes)), rangeIn(layer, sceneBounds)];
  let [cells, filled] = [0, 0];
  for (let row = inner.top - 1; row <= inner.bottom; row++) {
    const step = row < inner.top || row === inner.bottom ? 1 : inner.right - inner.left + 1;
    for (let column = inner.left - 1; column <= inner.right; column += step) {
      if (!rangeHolds(inScene, column, row)) continue;
      const value = cellAt(layer.cells, column, row);
      cells++;
      if (!value) continue;
      filled++;
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  return filled >= GROUND_SHARE * cells ? counts : new Map();
}

/** The commonest value round the boxes, or 0 where the layer is no ground. */
export function groundAround(layer: CellLayer, boxes: readonly Box[], sceneBounds: Box): number {
  return [...valuesAround(layer, boxes, sceneBounds)].sort(([, a], [, b]) => b - a).at(0)?.[0] ?? 0;
}

/** Whether most of what the layer has in the boxes also lies round them. */
export function isMostlyGround(layer: CellLayer, boxes: readonly Box[], sceneBounds: Box): boolean {
  const around = valuesAround(layer, boxes, sceneBounds);
  let lead = 0;
  for (const box of around.size ? boxes : []) {
    for (const value of readCells(layer.cells, rangeIn(layer, box))) if (value) lead += around.has(value) ? 1 : -1;
  }
  return lead > 0;
}

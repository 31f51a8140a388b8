import type { Box } from '../geometry/box.ts';
import type { Ring } from '../geometry/overlay/clip.ts';
import type { Point } from '../geometry/point.ts';
import type { CellRange } from '../scene/cells.ts';
import type { Size } from '../scene/objects.ts';
import { toSteps } from './steps.ts';

/** Where a grid of cells lies on the map. */
export interface CellLayout {
  offset: Point;
  cell: Size;
}

export function cellsOver({ offset, cell }: CellLayout, box: Box): CellRange {
  const left = Math.floor((box.left - offset.x) / cell.width);
  const top = Math.floor((box.top - offset.y) / cell.height);
  return {
    left,
    top,
    right: Math.max(left, Math.floor((box.right - offset.x) / cell.width) + 1),
    bottom: Math.max(top, Math.floor((box.bottom - offset.y) / cell.height) + 1),
  };
}

export function boxOfCells({ offset, cell }: CellLayout, range: CellRange): Box {
  return {
    left: offset.x + range.left * cell.width,
    top: offset.y + range.top * cell.height,
    right: offset.x + range.right * cell.width,
    bottom: offset.y + range.bottom * cell.height,
  };
}

const EAST = 0;
const COLUMN_STEP = [1, 0, -1, 0];
const ROW_STEP = [0, 1, 0, -1];
const FILLED = 1;
const TOP_TRACED = 2;

/**
 * The boundaries, in steps, of the cells that hold `value`, each with those cells on its right.
 * `cells` covers `range` row by row. Cells that touch at a corner share a boundary.
 */
export function traceCells(layout: CellLayout, range: CellRange, cells: Uint32Array, value: number): Ring[] {
  const columns = range.right - range.left;
  const rows = range.bottom - range.top;
  // A border of empty cells makes bounds checks unnecessary.
  const stride = columns + 2;
  const marks = new Uint8Array(stride * (rows + 2));
  // Filled cells with an empty cell above. Every boundary passes along the top of at least one.
  const starts: number[] = [];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let at = (row + 1) * stride + 1, end = at + columns; at < end; at++) {
      if (cells[index++] !== value) continue;
      marks[at] = FILLED;
      if (!marks[at - stride]) starts.push(at);
    }
  }

  // From a cell's top left corner: the cell ahead and to the left, for each heading clockwise from east.
  const aheadLeft = [-stride, 0, -1, -stride - 1];
  const rings: Ring[] = [];
  for (const start of starts) {
    if (marks[start] === TOP_TRACED) continue;
    const ring: Ring = [];
    let at = start;
    let heading = EAST;
    do {
      if (heading === EAST) marks[at] = TOP_TRACED;
      at += COLUMN_STEP[heading] + ROW_STEP[heading] * stride;
      const right = (heading + 1) & 3;
      const onward = marks[at + aheadLeft[heading]]
        ? (heading + 3) & 3
        : marks[at + aheadLeft[right]]
          ? heading
          : right;
      if (onward === heading) continue;
      heading = onward;
      const row = (at / stride) | 0;
      ring.push(
        toSteps(layout.offset.x + (range.left + at - row * stride - 1) * layout.cell.width),
        toSteps(layout.offset.y + (range.top + row - 1) * layout.cell.height),
      );
    } while (at !== start || heading !== EAST);
    rings.push(ring);
  }
  return rings;
}

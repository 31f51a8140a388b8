import { intersectBoxes } from '../../../../core/geometry/box.ts';
import { type CellRun, floodRuns } from '../../../../core/scene/cell-runs.ts';
import type { CellGrid, CellRange } from '../../../../core/scene/cells.ts';
import { rangeAround } from './tile-grid.ts';

/** The preview floods only a square of this many cells a side around the pointer, so that it is fast on any map. */
const PREVIEW_SIDE = 384;

/**
 * Returns a cached `floodRuns` for previews. It floods again only if the cells change or the pointer leaves the fill.
 */
export function floodPreview() {
  let shown: { cells: CellGrid; bounds: string; runs: CellRun[] } | null = null;
  return (cells: CellGrid, inside: CellRange, column: number, row: number): CellRun[] => {
    const bounds = JSON.stringify(inside);
    const holds = (run: CellRun) => run.row === row && run.left <= column && column < run.right;
    if (shown?.cells !== cells || shown.bounds !== bounds || !shown.runs.some(holds)) {
      const near = intersectBoxes(inside, rangeAround({ column, row }, PREVIEW_SIDE));
      shown = { cells, bounds, runs: floodRuns(cells, near, column, row) };
    }
    return shown.runs;
  };
}

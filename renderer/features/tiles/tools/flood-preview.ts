import { intersectBoxes } from '../../../../core/geometry/box.ts';
import { type CellRun, floodRuns } from '../../../../core/scene/cell-runs.ts';
import type { CellGrid, CellRange } from '../../../../core/scene/cells.ts';
import { rangeAround } from './tile-grid.ts';

/** The ghost is sought in a square of this many cells a side round the pointer, which keeps up with it on any map. */
const PREVIEW_SIDE = 384;

/** Gives a `floodRuns` for ghosts, which floods again only when the pointer leaves the patch or the cells change. */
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

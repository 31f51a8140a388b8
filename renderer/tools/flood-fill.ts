import { intersectBoxes } from '../../core/geometry/box.ts';
import { type CellRun, floodRuns } from '../../core/scene/cell-runs.ts';
import type { CellGrid } from '../../core/scene/cells.ts';
import type { Workbench } from '../document/current.ts';
import { currentInk, pressWithInk } from './ink.ts';
import { paintOnce } from './stroke.ts';
import { type Cell, cellUnder, paintingMark, rangeAround, targetCells, targetGrid } from './tile-grid.ts';
import type { ToolState } from './tool.ts';

/** The ghost is sought in a square of this many cells a side round the pointer, which keeps up with it on any map. */
const PREVIEW_SIDE = 384;

export function floodFillTool(bench: Workbench): ToolState {
  let shown: { cells: CellGrid; bounds: string; runs: CellRun[] } | null = null;

  function previewRuns({ column, row }: Cell): CellRun[] {
    const { cells, inside } = targetCells(bench);
    const bounds = JSON.stringify(inside);
    const holds = (run: CellRun) => run.row === row && run.left <= column && column < run.right;
    if (shown?.cells !== cells || shown.bounds !== bounds || !shown.runs.some(holds)) {
      const near = intersectBoxes(inside, rangeAround({ column, row }, PREVIEW_SIDE));
      shown = { cells, bounds, runs: floodRuns(cells, near, column, row) };
    }
    return shown.runs;
  }

  const resting: ToolState = {
    hint: 'Click to fill the joined cells that hold the same tile. Right-click picks tiles from the map.',
    down: (press) =>
      pressWithInk(bench, press, resting, (ink): undefined => {
        const { column, row } = cellUnder(targetGrid(bench), press.at);
        const { cells, inside } = targetCells(bench);
        const runs = floodRuns(cells, inside, column, row);
        if (runs.length) paintOnce(bench, 'Fill', { runs, valueAt: ink.from(0, 0) });
      }),
    preview(pointer) {
      if (!pointer) return [];
      const grid = targetGrid(bench);
      return [
        paintingMark(grid, { runs: previewRuns(cellUnder(grid, pointer.at)), valueAt: currentInk(bench).from(0, 0) }),
      ];
    },
  };
  return resting;
}

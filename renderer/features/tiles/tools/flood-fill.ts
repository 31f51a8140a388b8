import { floodRuns, type Painting } from '../../../../core/scene/cell-runs.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { floodPreview } from './flood-preview.ts';
import { currentInk, pressWithInk } from './ink.ts';
import { paintOnce } from './paint-target.ts';
import { cellUnder, paintingMark, targetCells, targetGrid } from './tile-grid.ts';

export function floodFillTool(bench: Workbench): ToolState {
  const previewRuns = floodPreview();

  function fillAt({ at }: ToolPointer, flood: typeof floodRuns): Painting {
    const { column, row } = cellUnder(targetGrid(bench), at);
    const { cells, inside } = targetCells(bench);
    return { runs: flood(cells, inside, column, row), valueAt: currentInk(bench).from(0, 0) };
  }

  const resting: ToolState = {
    hint: 'Click to fill the joined cells that hold the same tile. Right-click picks tiles from the map.',
    down: (press) =>
      pressWithInk(bench, press, resting, (): undefined => {
        const painting = fillAt(press, floodRuns);
        if (painting.runs.length) paintOnce(bench, 'Fill', [painting]);
      }),
    preview: (pointer) => (pointer ? [paintingMark(targetGrid(bench), fillAt(pointer, previewRuns))] : []),
  };
  return resting;
}

import { rangeRuns } from '../../core/scene/cell-runs.ts';
import type { Workbench } from '../document/current.ts';
import { beginStroke, type Nib, nibMarks, paintOnce } from './stroke.ts';
import { targetLayer } from './target-layer.ts';
import { cellsAlong, cellUnder, rangeAround, rangeBetween, rangeMark, sizeMark, targetGrid } from './tile-grid.ts';
import type { ToolPointer, ToolState } from './tool.ts';

function eraserNib(bench: Workbench): Nib {
  const grid = targetGrid(bench);
  const { size } = bench.view.getState().tileOptions;
  return {
    label: 'Erase',
    tone: 'danger',
    between(from, to) {
      const cells = cellsAlong(cellUnder(grid, from.at), cellUnder(grid, to.at));
      return { runs: cells.flatMap((cell) => rangeRuns(rangeAround(cell, size))), valueAt: () => 0 };
    },
  };
}

export function eraserTool(bench: Workbench): ToolState {
  const resting: ToolState = {
    hint: 'Drag to erase tiles from the chosen layer, with Shift for a line. Right-drag erases a rectangle.',
    down(press) {
      if (!targetLayer(bench, 'tiles')) return undefined;
      return press.button === 'left' ? beginStroke(bench, press, eraserNib(bench), resting) : boxing(press);
    },
    preview: (pointer) => (pointer ? nibMarks(bench, eraserNib(bench), pointer) : []),
  };

  function boxing(press: ToolPointer): ToolState {
    const grid = targetGrid(bench);
    const rangeTo = ({ at }: ToolPointer) => rangeBetween(cellUnder(grid, press.at), cellUnder(grid, at));
    return {
      hint: 'Release to erase these tiles. Esc cancels.',
      busy: true,
      up(release) {
        paintOnce(bench, 'Erase', { runs: rangeRuns(rangeTo(release)), valueAt: () => 0 });
        return resting;
      },
      preview: (pointer) => [
        rangeMark(grid, rangeTo(pointer ?? press), 'danger'),
        sizeMark(grid, rangeTo(pointer ?? press)),
      ],
    };
  }

  return resting;
}

import { rangeRuns } from '../../core/scene/cell-runs.ts';
import type { Workbench } from '../document/current.ts';
import { paintOnce, TILE_LAYER } from './paint-target.ts';
import { beginStroke, nibMarks, squareNib } from './stroke.ts';
import { targetLayer } from './target-layer.ts';
import { cellUnder, rangeBetween, rangeMark, sizeMark, targetGrid } from './tile-grid.ts';
import type { ToolPointer, ToolState } from './tool.ts';

const eraserNib = (bench: Workbench) =>
  squareNib(bench, TILE_LAYER, 'Erase', bench.view.getState().tileOptions.size, 0);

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
        paintOnce(bench, 'Erase', [{ runs: rangeRuns(rangeTo(release)), valueAt: () => 0 }]);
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

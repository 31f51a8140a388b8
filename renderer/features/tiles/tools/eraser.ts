import { rangeRuns } from '../../../../core/scene/cell-runs.ts';
import { targetLayer } from '../../../kernel/tools/target-layer.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { tileView } from '../view.ts';
import { dragCells } from './drag-cells.ts';
import { paintOnce, TILE_LAYER } from './paint-target.ts';
import { beginStroke, nibMarks, squareNib } from './stroke.ts';

const eraserNib = (bench: Workbench) =>
  squareNib(bench, TILE_LAYER, 'Erase', tileView(bench).getState().tileOptions.size, 0);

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
    return dragCells(bench, press, { hint: 'Release to erase these tiles. Esc cancels.', tone: 'danger' }, (range) => {
      paintOnce(bench, 'Erase', [{ runs: rangeRuns(range), valueAt: () => 0 }]);
      return resting;
    });
  }

  return resting;
}

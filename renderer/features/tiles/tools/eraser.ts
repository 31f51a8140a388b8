import { rangeRuns } from '../../../../core/scene/cell-runs.ts';
import { targetLayer } from '../../../kernel/tools/target-layer.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { tileView } from '../view.ts';
import { dragCells } from './drag-cells.ts';
import { paintOnce, TILE_LAYER } from './paint-target.ts';
import { beginStroke, brushMarks, squareBrush } from './stroke.ts';

const eraserBrush = (editor: EditorStores) =>
  squareBrush(editor, TILE_LAYER, 'Erase', tileView(editor).getState().tileOptions.size, 0);

export function eraserTool(editor: EditorStores): ToolState {
  const idle: ToolState = {
    hint: 'Drag to erase tiles from the chosen layer, with Shift for a line. Right-drag erases a rectangle.',
    down(press) {
      if (!targetLayer(editor, 'tiles')) {
        editor.notices.show('warning', 'There is no tile layer to erase from', ['None is both shown and unlocked.']);
        return undefined;
      }
      return press.button === 'left' ? beginStroke(editor, press, eraserBrush(editor), idle) : boxing(press);
    },
    preview: (pointer) => (pointer ? brushMarks(editor, eraserBrush(editor), pointer) : []),
  };

  function boxing(press: ToolPointer): ToolState {
    return dragCells(editor, press, { hint: 'Release to erase these tiles. Esc cancels.', tone: 'danger' }, (range) => {
      paintOnce(editor, 'Erase', [{ runs: rangeRuns(range), valueAt: () => 0 }]);
      return idle;
    });
  }

  return idle;
}

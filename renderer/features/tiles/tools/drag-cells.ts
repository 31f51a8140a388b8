import type { CellRange } from '../../../../core/scene/cells.ts';
import type { Tone, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { cellUnder, rangeBetween, rangeMark, sizeMark, targetGrid } from './tile-grid.ts';

/** Drags out a rectangle of the target layer's cells, and reports it on release. */
export function dragCells(
  editor: EditorStores,
  press: ToolPointer,
  { hint, tone }: { hint: string; tone: Tone },
  take: (range: CellRange, release: ToolPointer) => ToolState,
): ToolState {
  const grid = targetGrid(editor);
  const rangeTo = ({ at }: ToolPointer) => rangeBetween(cellUnder(grid, press.at), cellUnder(grid, at));
  return {
    hint,
    busy: true,
    up: (release) => take(rangeTo(release), release),
    preview(pointer) {
      const range = rangeTo(pointer ?? press);
      return [rangeMark(grid, range, tone), sizeMark(grid, range)];
    },
  };
}

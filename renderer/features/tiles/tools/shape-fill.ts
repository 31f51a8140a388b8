import { clipRuns, ellipseRuns, rangeRuns } from '../../../../core/scene/cell-runs.ts';
import type { CellRange } from '../../../../core/scene/cells.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { tileView } from '../view.ts';
import { paintOnce } from './paint-target.ts';
import { currentPattern, pressWithPattern } from './pattern.ts';
import { type Cell, cellUnder, rangeBetween, sizeMark, targetCells, targetGrid } from './tile-grid.ts';

/** Shift makes the sides equal, and Alt draws from the middle. */
function draggedRange(start: Cell, end: Cell, { shift, alt }: ToolPointer): CellRange {
  let [across, down] = [end.column - start.column, end.row - start.row];
  const side = Math.max(Math.abs(across), Math.abs(down));
  if (shift) [across, down] = [across < 0 ? -side : side, down < 0 ? -side : side];
  const corner = (sign: number) => ({ column: start.column + sign * across, row: start.row + sign * down });
  return rangeBetween(alt ? corner(-1) : start, corner(1));
}

export function shapeFillTool(editor: EditorStores): ToolState {
  function shapeBetween(press: ToolPointer, pointer: ToolPointer) {
    const grid = targetGrid(editor);
    const range = draggedRange(cellUnder(grid, press.at), cellUnder(grid, pointer.at), pointer);
    const runs = (tileView(editor).getState().tileOptions.shape === 'ellipse' ? ellipseRuns : rangeRuns)(range);
    const { target, from } = currentPattern(editor);
    const painting = { runs: clipRuns(runs, targetCells(editor).inside), valueAt: from(range.left, range.top) };
    return { grid, range, target, painting, ghost: () => target.ghost(editor, painting, 'accent') };
  }

  const dragging = (press: ToolPointer): ToolState => ({
    hint: 'Release to fill. Shift makes the sides equal, Alt draws from the middle, Esc cancels.',
    busy: true,
    up(release) {
      const { painting, target } = shapeBetween(press, release);
      paintOnce(editor, 'Fill shape', [painting], target);
      return idle;
    },
    preview(pointer) {
      const { grid, range, ghost } = shapeBetween(press, pointer ?? press);
      return [...ghost(), sizeMark(grid, range)];
    },
  });

  const idle: ToolState = {
    hint: 'Drag a rectangle or an ellipse to fill it. Right-click picks tiles from the map.',
    down: (press) =>
      pressWithPattern(editor, press, idle, ({ target }) => (target.refuses?.(editor) ? undefined : dragging(press))),
    preview: (pointer) => (pointer ? shapeBetween(pointer, pointer).ghost() : []),
  };
  return idle;
}

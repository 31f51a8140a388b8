import { rangeRuns } from '../../../../core/scene/cell-runs.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import type { TilePattern } from './paint-target.ts';
import { currentPattern, pressWithPattern } from './pattern.ts';
import { type Brush, beginStroke, brushMarks } from './stroke.ts';
import { cellsAlong, cellUnder, rangeAround, targetGrid } from './tile-grid.ts';

/** Within a stroke, a stamp of many tiles is laid edge to edge, so that it never smears over itself. */
function stampBrush(editor: EditorStores, { columns, rows, target, from: pattern }: TilePattern): Brush {
  const grid = targetGrid(editor);
  return {
    label: 'Paint',
    tone: 'accent',
    target,
    between(from, to, start) {
      const { left, top } = rangeAround(cellUnder(grid, start.at), columns, rows);
      const blockUnder = ({ at }: ToolPointer) => {
        const { column, row } = cellUnder(grid, at);
        return { column: Math.floor((column - left) / columns), row: Math.floor((row - top) / rows) };
      };
      const runs = cellsAlong(blockUnder(from), blockUnder(to)).flatMap(({ column, row }) => {
        const [x, y] = [left + column * columns, top + row * rows];
        return rangeRuns({ left: x, top: y, right: x + columns, bottom: y + rows });
      });
      return { runs, valueAt: pattern(left, top) };
    },
  };
}

export function brushTool(editor: EditorStores): ToolState {
  const idle: ToolState = {
    hint: 'Drag to paint, with Shift for a line. Right-click or right-drag picks tiles from the map.',
    down: (press) =>
      pressWithPattern(editor, press, idle, (pattern) => beginStroke(editor, press, stampBrush(editor, pattern), idle)),
    preview: (pointer) => (pointer ? brushMarks(editor, stampBrush(editor, currentPattern(editor)), pointer) : []),
  };
  return idle;
}

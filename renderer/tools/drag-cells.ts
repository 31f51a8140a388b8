import type { CellRange } from '../../core/scene/cells.ts';
import type { Workbench } from '../document/current.ts';
import { cellUnder, rangeBetween, rangeMark, sizeMark, targetGrid } from './tile-grid.ts';
import type { Tone, ToolPointer, ToolState } from './tool.ts';

/** Drags out a rectangle of the target layer's cells, and hands it over on release. */
export function dragCells(
  bench: Workbench,
  press: ToolPointer,
  { hint, tone }: { hint: string; tone: Tone },
  take: (range: CellRange, release: ToolPointer) => ToolState,
): ToolState {
  const grid = targetGrid(bench);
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

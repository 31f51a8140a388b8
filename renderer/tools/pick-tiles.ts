import type { CellRange } from '../../core/scene/cells.ts';
import { tilesetIdOf } from '../../core/scene/tile.ts';
import type { Workbench } from '../document/current.ts';
import { stampFrom } from '../document/stamp.ts';
import { cellUnder, rangeBetween, rangeMark, sizeMark, targetCells, targetGrid } from './tile-grid.ts';
import { inScene } from './tile-selection.ts';
import type { ToolPointer, ToolState } from './tool.ts';

function takeStamp(bench: Workbench, dragged: CellRange): void {
  const range = inScene(bench, dragged);
  const stamp = range && stampFrom(targetCells(bench).cells, range);
  const first = stamp?.tiles.find(Boolean);
  if (first) bench.view.setState({ stamp, tilesetId: tilesetIdOf(first) });
}

/** Takes the tiles that the pointer is dragged over as the stamp, then goes back to `resting`. */
export function beginPick(bench: Workbench, press: ToolPointer, resting: ToolState): ToolState {
  const grid = targetGrid(bench);
  const rangeTo = ({ at }: ToolPointer) => rangeBetween(cellUnder(grid, press.at), cellUnder(grid, at));
  return {
    hint: 'Release to pick these tiles.',
    busy: true,
    up(release) {
      takeStamp(bench, rangeTo(release));
      return resting;
    },
    preview: (pointer) => [
      rangeMark(grid, rangeTo(pointer ?? press), 'accent'),
      sizeMark(grid, rangeTo(pointer ?? press)),
    ],
  };
}

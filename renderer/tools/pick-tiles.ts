import { intersectBoxes } from '../../core/geometry/box.ts';
import { type CellRange, readCells } from '../../core/scene/cells.ts';
import { cellsInScene } from '../../core/scene/edits/tiles.ts';
import { tilesetIdOf } from '../../core/scene/tile.ts';
import { currentScene, type Workbench } from '../document/current.ts';
import { targetLayer } from './target-layer.ts';
import { cellUnder, rangeBetween, rangeMark, targetGrid } from './tile-grid.ts';
import type { ToolPointer, ToolState } from './tool.ts';

function takeStamp(bench: Workbench, dragged: CellRange): void {
  const target = targetLayer(bench, 'tiles');
  if (!target) return;
  const range = intersectBoxes(dragged, cellsInScene(currentScene(bench), target));
  const [columns, rows] = [range.right - range.left, range.bottom - range.top];
  if (columns <= 0 || rows <= 0) return;
  const tiles = [...readCells(target.layer.cells, range)];
  const first = tiles.find(Boolean);
  if (first) bench.view.setState({ stamp: { columns, rows, tiles }, tilesetId: tilesetIdOf(first) });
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
    preview: (pointer) => [rangeMark(grid, rangeTo(pointer ?? press), 'accent')],
  };
}

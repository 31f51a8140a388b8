import type { Point } from '../../../../core/geometry/point.ts';
import { tilesetIdOf } from '../../../../core/scene/tile.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { chooseLayer, currentScene, type Workbench } from '../../../kernel/view/current.ts';
import { stampFrom } from '../stamp.ts';
import { chooseStamp } from '../view.ts';
import { dragCells } from './drag-cells.ts';
import { cellUnder, rangeBetween, targetCells, targetGrid } from './tile-grid.ts';
import { tileInSight } from './tile-in-sight.ts';
import { inScene } from './tile-selection.ts';

/** Whether the chosen layer had any tile there. */
function takeStamp(bench: Workbench, from: Point, to: Point): boolean {
  const grid = targetGrid(bench);
  const range = inScene(bench, rangeBetween(cellUnder(grid, from), cellUnder(grid, to)));
  const stamp = range && stampFrom(targetCells(bench).cells, range);
  const first = stamp?.tiles.find(Boolean);
  if (stamp && first) chooseStamp(bench, stamp, tilesetIdOf(first));
  return Boolean(first);
}

/** If the selected layer is empty there, picks the visible tile instead and selects its layer. */
function pick(bench: Workbench, from: Point, to: Point): void {
  const seen = !takeStamp(bench, from, to) && tileInSight(currentScene(bench), from);
  if (!seen) return;
  chooseLayer(bench, seen.placed.layer.id);
  takeStamp(bench, from, to);
}

/** Takes the tiles that the pointer is dragged over as the stamp, then goes back to `resting`. */
export function beginPick(bench: Workbench, press: ToolPointer, resting: ToolState): ToolState {
  return dragCells(bench, press, { hint: 'Release to pick these tiles.', tone: 'accent' }, (_, release) => {
    pick(bench, press.at, release.at);
    return resting;
  });
}

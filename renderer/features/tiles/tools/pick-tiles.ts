import { intersectBoxes } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { ruleLayerAround } from '../../../../core/scene/auto-tiles/rule-layers.ts';
import { tilesetIdOf } from '../../../../core/scene/tile.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { chooseLayer, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { stampFrom } from '../stamp.ts';
import { chooseStamp } from '../view.ts';
import { dragCells } from './drag-cells.ts';
import { cellUnder, rangeBetween, targetCells, targetGrid } from './tile-grid.ts';
import { topTileAt } from './top-tile.ts';

/** Whether the chosen layer had any tile there. */
function takeStamp(editor: EditorStores, from: Point, to: Point): boolean {
  const grid = targetGrid(editor);
  const { cells, inside } = targetCells(editor);
  const range = intersectBoxes(rangeBetween(cellUnder(grid, from), cellUnder(grid, to)), inside);
  const stamp = range.left < range.right && range.top < range.bottom ? stampFrom(cells, range) : null;
  const first = stamp?.tiles.find(Boolean);
  if (stamp && first) chooseStamp(editor, stamp, tilesetIdOf(first));
  return Boolean(first);
}

/** If the selected layer is empty there, picks the visible tile instead and selects its layer. */
function pick(editor: EditorStores, from: Point, to: Point): void {
  const seen = !takeStamp(editor, from, to) && topTileAt(currentScene(editor), from);
  if (!seen) return;
  // A tile that rules drew stands for the value beneath it.
  chooseLayer(editor, ruleLayerAround(seen.placed)?.autoTiles.source ?? seen.placed.layer.id);
  takeStamp(editor, from, to);
}

/** Takes the tiles that the pointer is dragged over as the stamp, then goes back to `idle`. */
export function beginPick(editor: EditorStores, press: ToolPointer, idle: ToolState): ToolState {
  return dragCells(editor, press, { hint: 'Release to pick these tiles.', tone: 'accent' }, (_, release) => {
    pick(editor, press.at, release.at);
    return idle;
  });
}

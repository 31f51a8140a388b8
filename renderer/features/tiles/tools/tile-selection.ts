// What can be done with the selected cells, by the tool or by a command.
import { intersectBoxes } from '../../../../core/geometry/box.ts';
import { type Painting, rangeRuns, withPainting } from '../../../../core/scene/cell-runs.ts';
import { type CellRange, cellAt } from '../../../../core/scene/cells.ts';
import { targetLayer } from '../../../kernel/tools/target-layer.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { type Reorientation, reoriented, type Stamp, stampFrom, stampPattern } from '../stamp.ts';
import { tileView } from '../view.ts';
import { paintOnce } from './paint-target.ts';
import { recordTileMove, selectionNow } from './selection-history.ts';
import { targetCells } from './tile-grid.ts';

/** The part of a range that is in the scene, or null if none is. */
export function inScene(editor: EditorStores, range: CellRange | null): CellRange | null {
  const part = range && intersectBoxes(range, targetCells(editor).inside);
  return part && part.left < part.right && part.top < part.bottom ? part : null;
}

export const selectedRange = (editor: EditorStores) => inScene(editor, tileView(editor).getState().tileSelection);

const erasePainting = (range: CellRange): Painting => ({ runs: rangeRuns(range), valueAt: () => 0 });

/** The range of a block with its top left at this cell, moved if needed to stay inside the scene. */
export function rangeInScene(editor: EditorStores, { columns, rows }: Stamp, column: number, row: number) {
  const { inside } = targetCells(editor);
  const left = Math.max(inside.left, Math.min(column, inside.right - columns));
  const top = Math.max(inside.top, Math.min(row, inside.bottom - rows));
  return { left, top, right: left + columns, bottom: top + rows };
}

export function stampPainting(stamp: Stamp, range: CellRange): Painting {
  return { runs: rangeRuns(range), valueAt: stampPattern(stamp, range.left, range.top) };
}

/** Tiles to put down, and the painting that takes them off the place where they were. */
export interface Block {
  stamp: Stamp;
  lift?: Painting;
}

/** The tiles of the selected range. If they float, these are only their own, without those that show through. */
export function selectedBlock(editor: EditorStores, range: CellRange): Block {
  const seen = stampFrom(targetCells(editor).cells, range);
  const { floating, tileSelection } = tileView(editor).getState();
  if (floating?.range === tileSelection && floating.layerId === targetLayer(editor, 'tiles')?.layer.id) {
    const { stamp, beneath } = floating;
    const covered = stampFrom(beneath, range).tiles;
    const isUntouched =
      seen.tiles.length === stamp.tiles.length &&
      seen.tiles.every((tile, index) => tile === (stamp.tiles[index] || covered[index]));
    const valueAt = (column: number, row: number) => cellAt(beneath, column, row);
    if (isUntouched) return { stamp, lift: { runs: rangeRuns(range), valueAt } };
  }
  return { stamp: seen, lift: erasePainting(range) };
}

/** Places a block as one undo step, and selects it. Returns whether the layer accepted it. */
export function placeBlock(editor: EditorStores, label: string, { stamp, lift }: Block, range: CellRange): boolean {
  const { cells } = targetCells(editor);
  const before = selectionNow(editor);
  if (!paintOnce(editor, label, [...(lift ? [lift] : []), stampPainting(stamp, range)])) return false;
  const layerId = targetLayer(editor, 'tiles')?.layer.id ?? 0;
  const beneath = lift ? withPainting(cells, lift) : cells;
  tileView(editor).setState({ tileSelection: range, floating: { layerId, range, stamp, beneath } });
  recordTileMove(editor, before);
  return true;
}

export function eraseSelection(editor: EditorStores, label: string): void {
  const range = selectedRange(editor);
  if (range) paintOnce(editor, label, [erasePainting(range)]);
}

export function reorientSelection(editor: EditorStores, label: string, how: Reorientation): void {
  const range = selectedRange(editor);
  if (!range) return;
  const block = selectedBlock(editor, range);
  const stamp = reoriented(block.stamp, how);
  // Rounding toward zero brings a block back to its place after four turns.
  const shift = Math.trunc((range.right - range.left - stamp.columns) / 2);
  const turned = rangeInScene(editor, stamp, range.left + shift, range.top - shift);
  const { inside } = targetCells(editor);
  if (turned.right <= inside.right && turned.bottom <= inside.bottom)
    placeBlock(editor, label, { ...block, stamp }, turned);
  else editor.notices.show('warning', 'The tiles were not turned', ['They would not fit in the scene.']);
}

// What can be done with the selected cells, by the tool or by a command.
import { intersectBoxes } from '../../../../core/geometry/box.ts';
import { type Painting, rangeRuns } from '../../../../core/scene/cell-runs.ts';
import type { CellRange } from '../../../../core/scene/cells.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { type Reorientation, reoriented, type Stamp, stampFrom, stampPattern } from '../stamp.ts';
import { tileView } from '../view.ts';
import { paintOnce } from './paint-target.ts';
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

/** Places a block as one undo step, after erasing `source` if it is given. The selection follows the block. */
export function placeBlock(
  editor: EditorStores,
  label: string,
  stamp: Stamp,
  range: CellRange,
  source: CellRange | null,
): void {
  const paintings = [...(source ? [erasePainting(source)] : []), stampPainting(stamp, range)];
  if (paintOnce(editor, label, paintings)) tileView(editor).setState({ tileSelection: range });
}

export function eraseSelection(editor: EditorStores, label: string): void {
  const range = selectedRange(editor);
  if (range) paintOnce(editor, label, [erasePainting(range)]);
}

export function reorientSelection(editor: EditorStores, label: string, how: Reorientation): void {
  const range = selectedRange(editor);
  if (!range) return;
  const stamp = reoriented(stampFrom(targetCells(editor).cells, range), how);
  // Rounding toward zero brings a block back to its place after four turns.
  const shift = Math.trunc((range.right - range.left - stamp.columns) / 2);
  const turned = rangeInScene(editor, stamp, range.left + shift, range.top - shift);
  const { inside } = targetCells(editor);
  if (turned.right <= inside.right && turned.bottom <= inside.bottom) placeBlock(editor, label, stamp, turned, range);
  else editor.notices.show('warning', 'The tiles were not turned', ['They would not fit in the scene.']);
}

// What can be done with the selected cells, by the tool or by a command.
import { intersectBoxes } from '../../../../core/geometry/box.ts';
import { type Painting, rangeRuns } from '../../../../core/scene/cell-runs.ts';
import type { CellRange } from '../../../../core/scene/cells.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { type Reorientation, reoriented, type Stamp, stampFrom, stampPattern } from '../stamp.ts';
import { tileView } from '../view.ts';
import { paintOnce } from './paint-target.ts';
import { targetCells } from './tile-grid.ts';

/** The part of a range that is in the scene, or null if none is. */
export function inScene(bench: Workbench, range: CellRange | null): CellRange | null {
  const part = range && intersectBoxes(range, targetCells(bench).inside);
  return part && part.left < part.right && part.top < part.bottom ? part : null;
}

export const selectedRange = (bench: Workbench) => inScene(bench, tileView(bench).getState().tileSelection);

const emptying = (range: CellRange): Painting => ({ runs: rangeRuns(range), valueAt: () => 0 });

/** The range of a block with its top left at this cell, moved if needed to stay inside the scene. */
export function landing(bench: Workbench, { columns, rows }: Stamp, column: number, row: number) {
  const { inside } = targetCells(bench);
  const left = Math.max(inside.left, Math.min(column, inside.right - columns));
  const top = Math.max(inside.top, Math.min(row, inside.bottom - rows));
  return { left, top, right: left + columns, bottom: top + rows };
}

export function laying(stamp: Stamp, range: CellRange): Painting {
  return { runs: rangeRuns(range), valueAt: stampPattern(stamp, range.left, range.top) };
}

/** Places a block as one undo step, after erasing `source` if it is given. The selection follows the block. */
export function putDown(
  bench: Workbench,
  label: string,
  stamp: Stamp,
  range: CellRange,
  source: CellRange | null,
): void {
  const paintings = [...(source ? [emptying(source)] : []), laying(stamp, range)];
  if (paintOnce(bench, label, paintings)) tileView(bench).setState({ tileSelection: range });
}

export function eraseSelection(bench: Workbench, label: string): void {
  const range = selectedRange(bench);
  if (range) paintOnce(bench, label, [emptying(range)]);
}

export function reorientSelection(bench: Workbench, label: string, how: Reorientation): void {
  const range = selectedRange(bench);
  if (!range) return;
  const stamp = reoriented(stampFrom(targetCells(bench).cells, range), how);
  // Rounding toward zero brings a block back to its place after four turns.
  const shift = Math.trunc((range.right - range.left - stamp.columns) / 2);
  const turned = landing(bench, stamp, range.left + shift, range.top - shift);
  const { inside } = targetCells(bench);
  if (turned.right <= inside.right && turned.bottom <= inside.bottom) putDown(bench, label, stamp, turned, range);
  else bench.notices.show('warning', 'The tiles were not turned', ['They would not fit in the scene.']);
}

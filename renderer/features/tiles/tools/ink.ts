// What the brush and the fills put in a cell.
import { randomAt, weightedPicker } from '../../../../core/random.ts';
import type { Painting } from '../../../../core/scene/cell-runs.ts';
import { tileInfoOf } from '../../../../core/scene/tilesets.ts';
import type { Next, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentProject, type Workbench } from '../../../kernel/view/current.ts';
import { stampPattern } from '../stamp.ts';
import { tileView } from '../view.ts';
import { beginPick } from './pick-tiles.ts';

export interface Ink {
  /** The block that one dab covers. */
  columns: number;
  rows: number;
  /** The tiles, for a pattern whose top left is at this cell. */
  from(left: number, top: number): Painting['valueAt'];
}

/** Without a stamp it paints nothing. Random tiles are picked again after each edit. */
export function currentInk(bench: Workbench): Ink {
  const { stamp, tileOptions } = tileView(bench).getState();
  if (!stamp) return { columns: 1, rows: 1, from: () => () => undefined };
  if (!tileOptions.random) return { ...stamp, from: (left, top) => stampPattern(stamp, left, top) };
  const { tilesets } = currentProject(bench);
  const pick = weightedPicker(stamp.tiles.filter(Boolean), (tile) => tileInfoOf(tilesets, tile)?.weight ?? 1);
  const seed = bench.document.getState().revision;
  return { columns: 1, rows: 1, from: () => (column, row) => pick(randomAt(seed, column, row)) };
}

/** Handles a press for a tool that paints the stamp. The right button picks a stamp, and the left button needs one. */
export function pressWithInk(
  bench: Workbench,
  press: ToolPointer,
  resting: ToolState,
  paint: (ink: Ink) => Next,
): Next {
  if (press.button === 'right') return beginPick(bench, press, resting);
  if (tileView(bench).getState().stamp) return paint(currentInk(bench));
  const remedy = currentProject(bench).tilesets.length ? 'Choose one' : 'Add a tileset';
  bench.notices.show('warning', 'The brush has no tile', [`${remedy} in the Tilesets panel.`]);
  return undefined;
}

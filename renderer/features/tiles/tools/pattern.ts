// What the brush and the fills put in a cell.
import { randomAt, weightedPicker } from '../../../../core/random.ts';
import { tileInfoOf } from '../../../../core/scene/tilesets.ts';
import type { Next, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentProject, type EditorStores } from '../../../kernel/view/current.ts';
import { heldPieces } from '../held-pieces.ts';
import { stampPattern } from '../stamp.ts';
import { tileView } from '../view.ts';
import { TILE_LAYER, type TilePattern } from './paint-target.ts';
import { beginPick } from './pick-tiles.ts';
import { piecePattern } from './piece-pattern.ts';

/** Without a stamp it paints nothing. Random tiles are picked again after each edit. */
export function currentPattern(editor: EditorStores): TilePattern {
  const { stamp, tileOptions } = tileView(editor).getState();
  const [held, target] = [heldPieces(editor), TILE_LAYER];
  if (held) return piecePattern(editor, held);
  if (!stamp) return { columns: 1, rows: 1, target, from: () => () => undefined };
  if (!tileOptions.random) return { ...stamp, target, from: (left, top) => stampPattern(stamp, left, top) };
  const { tilesets } = currentProject(editor);
  const pick = weightedPicker(stamp.tiles.filter(Boolean), (tile) => tileInfoOf(tilesets, tile)?.weight ?? 1);
  const seed = editor.document.getState().revision;
  return { columns: 1, rows: 1, target, from: () => (column, row) => pick(randomAt(seed, column, row)) };
}

/** Handles a press for a tool that paints the stamp. The right button picks a stamp, and the left button needs one. */
export function pressWithPattern(
  editor: EditorStores,
  press: ToolPointer,
  idle: ToolState,
  paint: (pattern: TilePattern) => Next,
): Next {
  if (press.button === 'right') return beginPick(editor, press, idle);
  if (tileView(editor).getState().stamp || heldPieces(editor)) return paint(currentPattern(editor));
  const remedy = currentProject(editor).tilesets.length ? 'Choose one' : 'Add a tileset';
  editor.notices.show('warning', 'The brush has no tile', [`${remedy} in the Tilesets panel.`]);
  return undefined;
}

import type { Editor } from '../../kernel/editor.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
import {
  inScene,
  onTilesetsChanged,
  placeBlock,
  selectedRange,
  setTileOptions,
  stampFrom,
  targetCells,
  tileView,
} from '../tiles/index.ts';
import { clipboardView } from './view.ts';

export function copyTiles(editor: EditorStores): void {
  const range = selectedRange(editor);
  const stamp = range && stampFrom(targetCells(editor).cells, range);
  if (stamp?.tiles.some(Boolean))
    clipboardView(editor).setState({ copiedTiles: stamp, copiedRange: range, copiedObjects: null });
  else editor.notices.show('warning', 'There are no tiles to copy', ['The selection is empty on the chosen layer.']);
}

export function pasteTiles(editor: Editor): void {
  setTileOptions(editor, { random: false });
  tileView(editor).setState({ stamp: clipboardView(editor).getState().copiedTiles, tileSelection: null });
  editor.tools.choose('brush');
}

export function pasteTilesInPlace(editor: EditorStores): void {
  const { copiedTiles: stamp, copiedRange: range } = clipboardView(editor).getState();
  if (!stamp || !range) return;
  const part = inScene(editor, range);
  if (part && !placeBlock(editor, 'Paste tiles', { stamp }, range)) return;
  if (part && part.right - part.left === stamp.columns && part.bottom - part.top === stamp.rows) return;
  editor.notices.show('warning', `${part ? 'Not all' : 'None'} of the tiles were pasted`, [
    'Their place reaches outside this scene. Use Paste to put them somewhere else.',
  ]);
}

export function dropStaleCopiedTiles(editor: EditorStores): void {
  onTilesetsChanged(editor, (ifDrawable) =>
    clipboardView(editor).setState(({ copiedTiles }) => ({ copiedTiles: ifDrawable(copiedTiles) })),
  );
}

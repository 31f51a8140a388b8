import type { Editor } from '../../kernel/editor.ts';
import type { Workbench } from '../../kernel/view/current.ts';
import { onTilesetsChanged, selectedRange, setTileOptions, stampFrom, targetCells, tileView } from '../tiles/index.ts';
import { clipboardView } from './view.ts';

export function copyTiles(bench: Workbench): void {
  const range = selectedRange(bench);
  const stamp = range && stampFrom(targetCells(bench).cells, range);
  if (stamp?.tiles.some(Boolean)) clipboardView(bench).setState({ copiedTiles: stamp, copiedObjects: null });
  else bench.notices.show('warning', 'There are no tiles to copy', ['The selection is empty on the chosen layer.']);
}

export function pasteTiles(editor: Editor): void {
  setTileOptions(editor, { random: false });
  tileView(editor).setState({ stamp: clipboardView(editor).getState().copiedTiles, tileSelection: null });
  editor.tools.choose('brush');
}

export function dropStaleCopiedTiles(bench: Workbench): void {
  onTilesetsChanged(bench, (ifDrawable) =>
    clipboardView(bench).setState(({ copiedTiles }) => ({ copiedTiles: ifDrawable(copiedTiles) })),
  );
}

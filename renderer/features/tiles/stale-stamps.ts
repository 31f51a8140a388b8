import { tilesetIdOf } from '../../../core/scene/tile.ts';
import { usedTilesetIds } from '../../../core/scene/used-tilesets.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
import { tileView } from './view.ts';

/** Gives the listener a test of whether the project still has all of some tilesets. */
export function onTilesetsChanged(
  { document }: EditorStores,
  listener: (areThere: (ids: Iterable<number>) => boolean) => void,
): void {
  document.subscribe(({ project: { tilesets } }, before) => {
    if (tilesets === before.project.tilesets) return;
    listener((ids) => [...ids].every((id) => tilesets.some((tileset) => tileset.id === id)));
  });
}

/** Drops the stamp when its tileset is removed, since it would paint tiles that nothing can draw. */
export function dropStaleStamp(editor: EditorStores): void {
  onTilesetsChanged(editor, (areThere) => {
    const { stamp, pieces } = tileView(editor).getState();
    const copied = typeof pieces?.source === 'object' ? usedTilesetIds(pieces.source) : [];
    if (!areThere(stamp?.tiles.filter(Boolean).map(tilesetIdOf) ?? copied))
      tileView(editor).setState({ stamp: null, pieces: null });
  });
}

import { tilesetOf } from '../../../core/scene/tilesets.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
import type { Stamp } from './stamp.ts';
import { tileView } from './view.ts';

/** Returns the listener a filter that turns a stamp into null if one of its tilesets is gone. */
export function onTilesetsChanged(
  { document }: EditorStores,
  listener: (ifDrawable: (stamp: Stamp | null) => Stamp | null) => void,
): void {
  document.subscribe(({ project: { tilesets } }, before) => {
    if (tilesets === before.project.tilesets) return;
    listener((stamp) => (stamp?.tiles.every((tile) => !tile || tilesetOf(tilesets, tile)) ? stamp : null));
  });
}

/** Drops the stamp when its tileset is removed, since it would paint tiles that nothing can draw. */
export function dropStaleStamp(editor: EditorStores): void {
  onTilesetsChanged(editor, (ifDrawable) => tileView(editor).setState(({ stamp }) => ({ stamp: ifDrawable(stamp) })));
}

import { tilesetOf } from '../../../core/scene/tilesets.ts';
import type { Workbench } from '../../kernel/view/current.ts';
import type { Stamp } from './stamp.ts';
import { tileView } from './view.ts';

/** Gives the listener a filter that turns a stamp into null if one of its tilesets is gone. */
export function onTilesetsChanged(
  { document }: Workbench,
  listener: (ifDrawable: (stamp: Stamp | null) => Stamp | null) => void,
): void {
  document.subscribe(({ project: { tilesets } }, before) => {
    if (tilesets === before.project.tilesets) return;
    listener((stamp) => (stamp?.tiles.every((tile) => !tile || tilesetOf(tilesets, tile)) ? stamp : null));
  });
}

/** Drops the stamp when its tileset is removed, since it would paint tiles that nothing can draw. */
export function dropStaleStamp(bench: Workbench): void {
  onTilesetsChanged(bench, (ifDrawable) => tileView(bench).setState(({ stamp }) => ({ stamp: ifDrawable(stamp) })));
}

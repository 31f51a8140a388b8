import { tilesetOf } from '../../core/scene/tilesets.ts';
import type { Workbench } from './current.ts';
import type { Stamp } from './stamp.ts';

/** Drops a stamp whose tileset is removed, or undone away, since it would paint tiles that nothing can draw. */
export function dropStaleStamps({ document, view }: Workbench): void {
  document.subscribe(({ project: { tilesets } }, before) => {
    if (tilesets === before.project.tilesets) return;
    const kept = (stamp: Stamp | null) =>
      stamp?.tiles.every((tile) => !tile || tilesetOf(tilesets, tile)) ? stamp : null;
    view.setState(({ stamp, copiedTiles }) => ({ stamp: kept(stamp), copiedTiles: kept(copiedTiles) }));
  });
}

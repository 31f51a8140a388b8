import { layersOfKind, placedObjects } from './layers.ts';
import type { Scene } from './project.ts';
import { tilesetIdOf } from './tile.ts';

/** Of the scene's tiles and props. It reads every cell. */
export function usedTilesetIds({ layers }: Scene): Set<number> {
  const ids = new Set<number>();
  let last = -1;
  for (const { layer } of layersOfKind(layers, 'tiles')) {
    for (const chunk of Object.values(layer.cells)) {
      for (let index = 0; index < chunk.length; index++) {
        if (!chunk[index]) continue;
        const id = tilesetIdOf(chunk[index]);
        if (id !== last) ids.add(id);
        last = id;
      }
    }
  }
  for (const { object } of placedObjects(layers)) {
    if (object.shape.kind === 'prop') ids.add(tilesetIdOf(object.shape.tile));
  }
  return ids;
}

import { layersOfKind } from './layers.ts';
import type { Scene } from './project.ts';
import { tilesetIdOf } from './tile.ts';

const known = new WeakMap<Scene['layers'], ReadonlySet<number>>();

/** Of the scene's tiles and props. It reads every cell, unless it has seen these layers before. */
export function usedTilesetIds({ layers }: Scene): ReadonlySet<number> {
  const ids = known.get(layers) ?? findTilesetIds(layers);
  known.set(layers, ids);
  return ids;
}

function findTilesetIds(layers: Scene['layers']): Set<number> {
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
  for (const { layer } of layersOfKind(layers, 'objects')) {
    for (const { shape } of layer.objects) if (shape.kind === 'prop') ids.add(tilesetIdOf(shape.tile));
  }
  return ids;
}

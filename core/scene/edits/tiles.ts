import { type CellChange, type CellRange, withCells } from '../cells.ts';
import type { PlacedLayer, TileLayer } from '../layers.ts';
import { cellSizeOf } from '../placement.ts';
import type { Scene } from '../project.ts';
import { changeLayer, findLayer } from './layers.ts';

/** The cells of a layer that lie at least partly in the scene. */
export function cellsInScene(
  scene: Scene,
  { layer, offset }: Pick<PlacedLayer<TileLayer>, 'layer' | 'offset'>,
): CellRange {
  const { width, height } = cellSizeOf(scene, layer);
  const { left, top, right, bottom } = scene.bounds;
  return {
    left: Math.floor((left - offset.x) / width),
    top: Math.floor((top - offset.y) / height),
    right: Math.ceil((right - offset.x) / width),
    bottom: Math.ceil((bottom - offset.y) / height),
  };
}

/** Sets cells of a tile layer. Tiles are put only inside the scene, but can be erased anywhere. */
export function paintTiles(scene: Scene, layerId: number, changes: readonly CellChange[]): Scene {
  const offset = findLayer(scene, layerId)?.offset;
  return changeLayer(scene, layerId, (layer) => {
    if (layer.kind !== 'tiles' || !offset) return layer;
    const { left, top, right, bottom } = cellsInScene(scene, { layer, offset });
    const allowed = changes.filter(
      ({ column, row, value }) => !value || (column >= left && column < right && row >= top && row < bottom),
    );
    const cells = withCells(layer.cells, allowed);
    return cells === layer.cells ? layer : { ...layer, cells };
  });
}

import { confined, type Painting, withPainting } from '../cell-runs.ts';
import type { CellChange, CellRange } from '../cells.ts';
import type { PlacedLayer, TileLayer } from '../layers.ts';
import { cellSizeOf } from '../placement.ts';
import type { Scene } from '../project.ts';
import { withoutFlips } from '../tile.ts';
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

/** A later change to a cell wins. */
export function paintingOf(changes: readonly CellChange[]): Painting {
  const values = new Map(changes.map(({ column, row, value }) => [`${column},${row}`, value]));
  return {
    runs: changes.map(({ column, row }) => ({ row, left: column, right: column + 1 })),
    valueAt: (column, row) => values.get(`${column},${row}`),
  };
}

/** A flipped value looks the same, but a fill would stop at it. */
function unflipped({ runs, valueAt }: Painting): Painting {
  return {
    runs,
    valueAt(column, row) {
      const tile = valueAt(column, row);
      return tile && withoutFlips(tile);
    },
  };
}

/** Sets cells of a tile layer. Tiles are put only inside the scene, but can be erased anywhere. */
export function applyPainting(scene: Scene, layerId: number, painting: Painting): Scene {
  const offset = findLayer(scene, layerId)?.offset;
  return changeLayer(scene, layerId, (layer) => {
    if (layer.kind !== 'tiles' || !offset) return layer;
    const own = layer.values ? unflipped(painting) : painting;
    const cells = withPainting(layer.cells, confined(own, cellsInScene(scene, { layer, offset })));
    return cells === layer.cells ? layer : { ...layer, cells };
  });
}

export function paintTiles(scene: Scene, layerId: number, changes: readonly CellChange[]): Scene {
  return applyPainting(scene, layerId, paintingOf(changes));
}

import { followTilesets } from '../auto-tiles/references.ts';
import { withChunks } from '../cells.ts';
import { mapLayers } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import { mapBases, mapCovered } from '../pieces/piece.ts';
import type { Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { flipsOf, makeTile, type Tile, tileIdOf, tilesetIdOf } from '../tile.ts';

export const tileMover = (ids: ReadonlyMap<number, number>) => (tile: Tile) =>
  tile && makeTile(ids.get(tilesetIdOf(tile)) ?? tilesetIdOf(tile), tileIdOf(tile), flipsOf(tile));

/** The scene with its tiles and props moved to other tilesets. `ids` gives the new tileset id for an old one. */
export function withTilesetIds(scene: Scene, ids: ReadonlyMap<number, number>): Scene {
  if ([...ids].every(([from, to]) => from === to)) return scene;
  const moved = tileMover(ids);
  const inObject = (object: SceneObject) =>
    object.shape.kind === 'prop'
      ? withFields(object, { shape: withFields(object.shape, { tile: moved(object.shape.tile) }) })
      : object;
  const layers = mapLayers(scene.layers, (given) => {
    const layer = followTilesets(given, (id) => ids.get(id) ?? id);
    if (layer.kind === 'objects') return withFields(layer, { objects: mapShared(layer.objects, inObject) });
    if (layer.kind !== 'tiles') return layer;
    const touched = Object.entries(layer.cells).filter(([, chunk]) => chunk.some((tile) => moved(tile) !== tile));
    const chunks = new Map(touched.map(([key, chunk]) => [key, chunk.map(moved)]));
    return withFields(layer, { cells: withChunks(layer.cells, chunks) });
  });
  const withBases = mapBases(mapCovered(scene, 'tiles', moved), (piece) => withTilesetIds(piece, ids));
  return withFields(withBases, { layers });
}

// All of a Tiled map's tile layers share one grid, so a layer with a grid of its own goes out as tile objects.

import { boxAround } from '../../../geometry/box.ts';
import { transformPoint } from '../../../geometry/transform.ts';
import { CHUNK_CELLS, chunkRange } from '../../../scene/cells.ts';
import { newObject } from '../../../scene/defaults.ts';
import { nextSmallId } from '../../../scene/ids.ts';
import { type Layer, type ObjectLayer, placedObjects, type TileLayer } from '../../../scene/layers.ts';
import type { Figure, Role, SceneObject, Size } from '../../../scene/objects.ts';
import { cellSizeOf, tileTransform } from '../../../scene/placement.ts';
import type { Scene } from '../../../scene/project.ts';
import { type Tile, tileIdOf } from '../../../scene/tile.ts';
import { type Tileset, tileInfoOf, tilePicture, tilesetOf } from '../../../scene/tilesets.ts';
import { blocks } from '../../importing/rules/tile-meanings.ts';
import type { ExportJob } from './job.ts';

function propIn(column: number, row: number, tile: Tile, tileset: Tileset, cell: Size): Figure {
  // A prop is shifted by its tileset's offset too.
  const transform = tileTransform({ ...tileset, drawOffset: { x: 0, y: 0 } }, tile, cell);
  const { rect } = tilePicture(tileset, tileIdOf(tile));
  const corners = [
    { x: 0, y: 0 },
    { x: rect.width, y: rect.height },
  ];
  const { left, top, right, bottom } = boxAround(corners.map((corner) => transformPoint(transform, corner)));
  const shape = { kind: 'prop', tile, width: right - left, height: bottom - top, anchor: { x: 0, y: 1 } } as const;
  return { x: column * cell.width + left, y: row * cell.height + bottom, rotation: 0, shape };
}

function roleOf(tile: Tile, layer: TileLayer, tilesets: readonly Tileset[]): Role {
  const info = tileInfoOf(tilesets, tile);
  const area = info?.area ?? layer.area;
  if (layer.solid) return { kind: 'collider' };
  return area === undefined || blocks(info) ? { kind: 'none' } : { kind: 'area', area, overpass: false };
}

function asObjects(layer: TileLayer, cell: Size, firstId: number, tilesets: readonly Tileset[]): ObjectLayer {
  const { cells, solid: _solid, area: _area, cellSize: _cellSize, ...base } = layer;
  const objects: SceneObject[] = [];
  const chunks = Object.entries(cells).map(([key, chunk]) => ({ ...chunkRange(key), chunk }));
  for (const { left, top, chunk } of chunks.sort((a, b) => a.top - b.top || a.left - b.left)) {
    chunk.forEach((tile, index) => {
      const tileset = tile ? tilesetOf(tilesets, tile) : undefined;
      if (!tileset) return;
      const figure = propIn(left + (index % CHUNK_CELLS), top + Math.floor(index / CHUNK_CELLS), tile, tileset, cell);
      objects.push(newObject(firstId + objects.length, figure, roleOf(tile, layer, tilesets)));
    });
  }
  return { ...base, kind: 'objects', objects };
}

export function withOneGrid(scene: Scene, job: ExportJob): Scene {
  let firstId = nextSmallId(placedObjects(scene.layers).map(({ object }) => object));
  const convert = (layer: Layer): Layer => {
    if (layer.kind === 'group') return { ...layer, layers: layer.layers.map(convert) };
    if (layer.kind !== 'tiles') return layer;
    const cell = cellSizeOf(scene, layer);
    if (cell.width === scene.tileWidth && cell.height === scene.tileHeight) return layer;
    job.warn(`The layer "${layer.name}" has a grid of its own, which Tiled lacks. Its tiles went out as objects.`);
    const converted = asObjects(layer, cell, firstId, job.project.tilesets);
    firstId += converted.objects.length;
    return converted;
  };
  return { ...scene, layers: scene.layers.map(convert) };
}

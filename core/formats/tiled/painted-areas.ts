// Tiled has no painted area cells. They travel as a hidden top layer of tiles that each name an area type.

import type { CellGrid } from '../../scene/cells.ts';
import { newTileInfo, newTileLayer, newTileset } from '../../scene/defaults.ts';
import { nextSmallId } from '../../scene/ids.ts';
import { flattenLayers, type TileLayer } from '../../scene/layers.ts';
import type { AreaType, Scene } from '../../scene/project.ts';
import type { Annotated, Property } from '../../scene/properties.ts';
import { makeTile, type Tile } from '../../scene/tile.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import { drawSwatches, swatchId } from '../swatches.ts';

/** On that layer and on its tileset. */
const MARK: Property = { name: 'polkuPaintedAreas', type: 'bool', value: true };
const TITLE = 'Painted areas';
const LARGEST_SWATCH = 128;
const SWATCH_ALPHA = 0x80;

export function isPaintedAreas({ properties }: Annotated): boolean {
  return properties.some(({ name, value }) => name === MARK.name && value === true);
}

export function mapCells(grid: CellGrid, convert: (value: number) => number): CellGrid {
  const chunks = Object.entries(grid).map(
    ([key, chunk]) => [key, chunk.map((value) => value && convert(value))] as const,
  );
  return Object.fromEntries(chunks.filter(([, chunk]) => chunk.some(Boolean)));
}

/** A tileset with a square of each area type's colour, and its image. */
export function areaSwatches(id: number, areaTypes: readonly AreaType[], scene: Scene) {
  const [tileWidth, tileHeight] = [scene.tileWidth, scene.tileHeight].map((side) =>
    Math.min(Math.ceil(side), LARGEST_SWATCH),
  );
  const colors = areaTypes.map(({ color }) => color);
  const { width, height, png } = drawSwatches(colors, { width: tileWidth, height: tileHeight }, SWATCH_ALPHA);
  const image = { path: `generated/${TITLE}.png`, width, height };
  const tiles = Object.fromEntries(
    areaTypes.map(({ id: area }, index) => [swatchId(index), { ...newTileInfo(), area }]),
  );
  const tileset: Tileset = { ...newTileset(id, TITLE, tileWidth, tileHeight), image, tiles, properties: [MARK] };
  return { tileset, imagePath: image.path, png };
}

export function paintedAreasLayer(scene: Scene, swatches: Tileset): TileLayer {
  const entries = Object.entries(swatches.tiles).map(
    ([id, { area }]) => [area, makeTile(swatches.id, Number(id))] as const,
  );
  const tileOf = new Map<number | undefined, Tile>(entries);
  const id = nextSmallId(flattenLayers(scene.layers).map(({ layer }) => layer));
  const cells = mapCells(scene.paintedAreas, (area) => tileOf.get(area) ?? 0);
  return { ...newTileLayer(id, TITLE), visible: false, cells, properties: [MARK] };
}

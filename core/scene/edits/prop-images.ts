import { newTileInfo, newTileset } from '../defaults.ts';
import { isEqual } from '../merge/plain-data.ts';
import type { Project } from '../project.ts';
import { makeTile, type Tile, tileIdOf } from '../tile.ts';
import { type ImageRef, type PixelRect, tilePicture, tilesetOf } from '../tilesets.ts';
import { freeTilesetId } from './tilesets.ts';

const PROPS_TILESET = 'Props';

/** A prop shows a tile, so a lone image becomes one, in a collection called Props. An image already there is reused. */
export function withPropImage(
  project: Project,
  image: ImageRef,
  imageRect?: PixelRect,
): { project: Project; tile: Tile } {
  const { width, height } = imageRect ?? image;
  const existing = project.tilesets.find((tileset) => !tileset.image && tileset.name === PROPS_TILESET);
  const tileset = existing ?? newTileset(freeTilesetId(project), PROPS_TILESET, width, height);
  const ids = Object.keys(tileset.tiles).map(Number);
  const known = ids.find(
    (id) => tileset.tiles[id].image?.path === image.path && isEqual(tileset.tiles[id].imageRect, imageRect),
  );
  if (known !== undefined) return { project, tile: makeTile(tileset.id, known) };
  const id = (ids.at(-1) ?? -1) + 1;
  const grown = {
    ...tileset,
    tileWidth: Math.max(tileset.tileWidth, width),
    tileHeight: Math.max(tileset.tileHeight, height),
    tiles: { ...tileset.tiles, [id]: { ...newTileInfo(), image, ...(imageRect && { imageRect }) } },
  };
  const tilesets = existing
    ? project.tilesets.map((each) => (each === existing ? grown : each))
    : [...project.tilesets, grown];
  return { project: { ...project, tilesets }, tile: makeTile(tileset.id, id) };
}

/** One tile that shows a block of a sheet. Where the sheet has gaps between its tiles, it is the first of the block. */
export function withBlockPicture(
  project: Project,
  block: { tiles: readonly Tile[] },
): { project: Project; tile: Tile } {
  const tiles = block.tiles.filter(Boolean);
  const sheet = tilesetOf(project.tilesets, tiles[0]);
  if (tiles.length === 1 || !sheet?.image || sheet.spacing) return { project, tile: tiles[0] };
  const [{ x, y }, last] = [tiles[0], tiles[tiles.length - 1]].map((tile) => tilePicture(sheet, tileIdOf(tile)).rect);
  return withPropImage(project, sheet.image, {
    x,
    y,
    width: last.x + last.width - x,
    height: last.y + last.height - y,
  });
}

import { newTileInfo, newTileset } from '../defaults.ts';
import type { Project } from '../project.ts';
import { makeTile, type Tile } from '../tile.ts';
import type { ImageRef } from '../tilesets.ts';
import { freeTilesetId } from './tilesets.ts';

const PROPS_TILESET = 'Props';

/** A prop shows a tile, so a lone image becomes one, in a collection called Props. An image already there is reused. */
export function withPropImage(project: Project, image: ImageRef): { project: Project; tile: Tile } {
  const existing = project.tilesets.find((tileset) => !tileset.image && tileset.name === PROPS_TILESET);
  const tileset = existing ?? newTileset(freeTilesetId(project), PROPS_TILESET, image.width, image.height);
  const ids = Object.keys(tileset.tiles).map(Number);
  const known = ids.find((id) => tileset.tiles[id].image?.path === image.path);
  if (known !== undefined) return { project, tile: makeTile(tileset.id, known) };
  const id = (ids.at(-1) ?? -1) + 1;
  const grown = {
    ...tileset,
    tileWidth: Math.max(tileset.tileWidth, image.width),
    tileHeight: Math.max(tileset.tileHeight, image.height),
    tiles: { ...tileset.tiles, [id]: { ...newTileInfo(), image } },
  };
  const tilesets = existing
    ? project.tilesets.map((each) => (each === existing ? grown : each))
    : [...project.tilesets, grown];
  return { project: { ...project, tilesets }, tile: makeTile(tileset.id, id) };
}

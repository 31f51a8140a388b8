// Value sets: the tilesets whose tiles a designer paints as values.
import { InputError } from '../../errors.ts';
import { newTileInfo, newTileset } from '../defaults.ts';
import { enforceLimit } from '../limits.ts';
import { withFields } from '../sharing.ts';
import { MAX_TILE_ID, makeTile, type Tile } from '../tile.ts';
import { type ImageRef, type TileInfo, type Tileset, tilePicture, type ValueInfo } from '../tilesets.ts';

export interface Value extends ValueInfo {
  /** Its tile id. */
  id: number;
  tile: Tile;
  name: string;
}

/** A picture of one plain colour. */
export interface Swatch {
  color: string;
  image: ImageRef;
}

/** New ids leave a random gap up to this wide: they stay in order, and two branches seldom pick the same one. */
const MOST_ID_GAP = 1000;

/** Oldest first. One with no name is called by its place. */
export function valuesOf({ id: tilesetId, tiles, values = {} }: Tileset): Value[] {
  return Object.entries(values).map(([key, info], index) => {
    const id = Number(key);
    return { ...info, id, tile: makeTile(tilesetId, id), name: tiles[id]?.className || `Value ${index + 1}` };
  });
}

/** In the order of their first values. */
export function valueGroupsOf({ values = {} }: Tileset): string[] {
  return [...new Set(Object.values(values).flatMap(({ group }) => group ?? []))];
}

/** Its swatches fill any cell, whatever their size. */
export function newValueSet(id: number, name: string, tileSize: number): Tileset {
  return { ...newTileset(id, name, tileSize), fitToCell: 'stretch', values: {} };
}

export function newValueId({ tiles }: Tileset): number {
  const id = Math.max(-1, ...Object.keys(tiles).map(Number)) + 1 + Math.floor(Math.random() * MOST_ID_GAP);
  if (id > MAX_TILE_ID) throw new InputError('This value set has run out of ids. Start another.');
  return id;
}

/** An import draws all values on one sheet. As a collection, each can have a picture of its own. */
function asCollection(valueSet: Tileset): Tileset {
  const { image } = valueSet;
  if (!image) return valueSet;
  const tiles = Object.entries(valueSet.tiles).map(([id, info]): [string, TileInfo] => [
    id,
    { ...info, image, imageRect: tilePicture(valueSet, Number(id)).rect },
  ]);
  return { ...valueSet, image: null, fitToCell: 'stretch', tiles: Object.fromEntries(tiles) };
}

/** Adds a value, or gives one another colour. `fields` has its name as `className`, and what it means to navigation. */
export function withValue(
  given: Tileset,
  id: number,
  { color, image }: Swatch,
  fields: Partial<TileInfo> = {},
): Tileset {
  const valueSet = asCollection(given);
  const values = { ...valueSet.values, [id]: { ...valueSet.values?.[id], color } };
  enforceLimit('values', Object.keys(values).length);
  const info = withFields(valueSet.tiles[id] ?? newTileInfo(), { ...fields, image, imageRect: undefined });
  return { ...valueSet, values, tiles: { ...valueSet.tiles, [id]: info } };
}

export function withValueGroup(valueSet: Tileset, id: number, group: string): Tileset {
  const info = valueSet.values?.[id];
  const changed = info && withFields(info, { group: group || undefined });
  return changed && changed !== info ? { ...valueSet, values: { ...valueSet.values, [id]: changed } } : valueSet;
}

// What a tile means to navigation, and how a tileset is made to say so.
import { InputError } from '../../../errors.ts';
import { newTileInfo } from '../../../scene/defaults.ts';
import { nextSmallId } from '../../../scene/ids.ts';
import type { TileLayer } from '../../../scene/layers.ts';
import { isCollisionShape } from '../../../scene/placement.ts';
import { flipsOf, MAX_TILESET_ID, makeTile, sheetTileId, type Tile, tileIdOf } from '../../../scene/tile.ts';
import { sheetSize, type TileInfo, type Tileset, tileInfoOf, tilesetOf } from '../../../scene/tilesets.ts';

/** A number is the id of an area type. */
export type Meaning = 'solid' | 'nothing' | number;

export function blocks(info: TileInfo | undefined): boolean {
  return !!info && (info.solid || info.shapes.some(isCollisionShape));
}

export function meaningOf(info: TileInfo | undefined, layer?: TileLayer): Meaning {
  return layer?.solid || blocks(info) ? 'solid' : (info?.area ?? layer?.area ?? 'nothing');
}

export function tileWithMeaning(info: TileInfo | undefined, meaning: Meaning): TileInfo {
  if (meaning === 'solid') return { ...(info ?? newTileInfo()), solid: true };
  const { area: _formerArea, shapes, ...rest } = info ?? newTileInfo();
  const harmless = shapes.map((shape) => ({ ...shape, role: { kind: 'none' } as const }));
  return { ...rest, solid: false, shapes: harmless, ...(meaning === 'nothing' ? {} : { area: meaning }) };
}

export function layerWithMeaning({ area: _formerArea, ...layer }: TileLayer, meaning: Meaning): TileLayer {
  return { ...layer, solid: meaning === 'solid', ...(typeof meaning === 'number' && { area: meaning }) };
}

/** Those of its sheet, and any others that it says something about. */
export function allTileIds(tileset: Tileset): number[] {
  const { columns, rows } = sheetSize(tileset);
  const onSheet = Array.from({ length: columns * rows }, (_, i) => sheetTileId(i % columns, Math.floor(i / columns)));
  return [...new Set([...onSheet, ...Object.keys(tileset.tiles).map(Number)])];
}

/**
 * A tile has one meaning wherever it lies. Where rules give it another on one layer, that layer takes the same picture
 * from a variant: a copy of the tileset in which every tile has that other meaning.
 */
export class TilesetVariants {
  private readonly variants = new Map<string, Tileset>();

  /** Variants are added to `tilesets`. */
  constructor(
    private readonly tilesets: Tileset[],
    private readonly nameOf: (meaning: Meaning) => string,
  ) {}

  private variantOf(tileset: Tileset, meaning: Meaning): Tileset {
    const key = `${tileset.id} ${meaning}`;
    const known = this.variants.get(key);
    if (known) return known;
    const id = nextSmallId(this.tilesets);
    if (id > MAX_TILESET_ID) throw new InputError(`The rules need more than the limit of ${MAX_TILESET_ID} tilesets.`);
    const changed = allTileIds(tileset).filter((tileId) => meaning !== 'nothing' || tileset.tiles[tileId]);
    const tiles = Object.fromEntries(
      changed.map((tileId) => [tileId, tileWithMeaning(tileset.tiles[tileId], meaning)]),
    );
    const { foreign: _ofSource, source, ...copied } = tileset;
    const name = `${tileset.name} (${this.nameOf(meaning)})`;
    const variant = { ...copied, id, name, tiles, ...(source && { source: { ...source, part: name } }) };
    this.tilesets.push(variant);
    this.variants.set(key, variant);
    return variant;
  }

  /** The tile itself if it has the meaning on this layer, or else its twin that has. */
  tileThatMeans(tile: Tile, meaning: Meaning, layer?: TileLayer): Tile {
    const tileset = tilesetOf(this.tilesets, tile);
    if (!tileset || meaningOf(tileInfoOf(this.tilesets, tile), layer) === meaning) return tile;
    const [variant, tileId] = [this.variantOf(tileset, meaning), tileIdOf(tile)];
    // The size of a sheet is unknown while its image is missing.
    variant.tiles[tileId] ??= tileWithMeaning(undefined, meaning);
    return makeTile(variant.id, tileId, flipsOf(tile));
  }
}

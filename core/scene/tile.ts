/**
 * A placed tile in 32 bits, from the top: 3 flips, 8 bits of tileset id, 21 bits of tile id. 0 is no tile.
 * On a sheet the tile id is its row and column, so that reordering tilesets or widening an image moves nothing.
 */
export type Tile = number;

/** The diagonal flip, which swaps x and y, applies first. The values match Tiled's. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
const FLIPS = FLIP_X + FLIP_Y + FLIP_DIAGONAL;

const TILE_ID_BITS = 21;
export const MAX_TILESET_ID = 255;
export const MAX_TILE_ID = 2 ** TILE_ID_BITS - 1;
export const MAX_SHEET_COLUMNS = 512;
export const MAX_SHEET_ROWS = (MAX_TILE_ID + 1) / MAX_SHEET_COLUMNS;

export function makeTile(tilesetId: number, tileId: number, flips = 0): Tile {
  return (flips | (tilesetId << TILE_ID_BITS) | tileId) >>> 0;
}

export function tilesetIdOf(tile: Tile): number {
  return (tile >>> TILE_ID_BITS) & MAX_TILESET_ID;
}

export function tileIdOf(tile: Tile): number {
  return tile & MAX_TILE_ID;
}

export function flipsOf(tile: Tile): number {
  return (tile & FLIPS) >>> 0;
}

export function withoutFlips(tile: Tile): Tile {
  return tile & ~FLIPS;
}

export function sheetTileId(column: number, row: number): number {
  return row * MAX_SHEET_COLUMNS + column;
}

export function sheetPosition(tileId: number): { column: number; row: number } {
  return { column: tileId % MAX_SHEET_COLUMNS, row: Math.floor(tileId / MAX_SHEET_COLUMNS) };
}

/** The tile with the same id and flips in another tileset. With none given, the tile itself. */
export function inTileset(tile: Tile, tilesetId: number | undefined): Tile {
  return tile && tilesetId ? makeTile(tilesetId, tileIdOf(tile), flipsOf(tile)) : tile;
}

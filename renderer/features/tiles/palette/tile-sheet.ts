import type { CellRange } from '../../../../core/scene/cells.ts';
import { makeTile, sheetTileId, type Tile } from '../../../../core/scene/tile.ts';
import { sheetSize, type Tileset } from '../../../../core/scene/tilesets.ts';
import type { Stamp } from '../stamp.ts';

const COLLECTION_COLUMNS = 5;

/** A tileset as the palette lays it out. */
export interface TileSheet {
  columns: number;
  rows: number;
  /** 0 where there is none. */
  tileAt(column: number, row: number): Tile;
}

export function tileSheet(tileset: Tileset): TileSheet {
  if (tileset.image)
    return { ...sheetSize(tileset), tileAt: (column, row) => makeTile(tileset.id, sheetTileId(column, row)) };
  const tiles = Object.keys(tileset.tiles).map((id) => makeTile(tileset.id, Number(id)));
  const columns = Math.min(COLLECTION_COLUMNS, tiles.length);
  return {
    columns,
    rows: Math.ceil(tiles.length / COLLECTION_COLUMNS),
    tileAt: (column, row) => tiles[row * columns + column] ?? 0,
  };
}

/** Null when the range holds no tile. */
export function stampOf(sheet: TileSheet, { left, top, right, bottom }: CellRange): Stamp | null {
  const [columns, rows] = [right - left, bottom - top];
  const tiles = Array.from({ length: columns * rows }, (_, index) =>
    sheet.tileAt(left + (index % columns), top + Math.floor(index / columns)),
  );
  return tiles.some(Boolean) ? { columns, rows, tiles } : null;
}

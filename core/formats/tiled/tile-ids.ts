// Tiled numbers a sheet's tiles row after row, and Polku by row and column.
import { InputError } from '../../errors.ts';
import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS, MAX_TILE_ID, sheetPosition, sheetTileId } from '../../scene/tile.ts';
import { sheetSize, type Tileset } from '../../scene/tilesets.ts';

/** With MAX_SHEET_COLUMNS the two numberings agree, which suits a collection or a sheet of unknown size. */
export function numberingColumns(tileset: Tileset): number {
  return sheetSize(tileset).columns || MAX_SHEET_COLUMNS;
}

export function tileIdFromTiled(localId: number, columns: number): number {
  const row = Math.floor(localId / columns);
  if (row < MAX_SHEET_ROWS) return sheetTileId(localId % columns, row);
  const most = Math.min(MAX_TILE_ID, columns * MAX_SHEET_ROWS - 1);
  throw new InputError(`Tile ${localId} is past the last that its tileset can have, ${most}.`);
}

/** Undefined for a tile to the right of its sheet, which Tiled has no number for. */
export function tileIdToTiled(tileId: number, columns: number): number | undefined {
  const { column, row } = sheetPosition(tileId);
  return column < columns ? row * columns + column : undefined;
}

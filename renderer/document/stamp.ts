import type { Tile } from '../../core/scene/tile.ts';

/** What the brush paints: a block of tiles, row by row. Where it holds 0 the map is left alone. */
export interface Stamp {
  columns: number;
  rows: number;
  tiles: readonly Tile[];
}

export function singleStamp(tile: Tile): Stamp {
  return { columns: 1, rows: 1, tiles: [tile] };
}

/** The settings that the tile tools share. */
export interface TileOptions {
  /** Each cell gets any one tile of the stamp. */
  random: boolean;
  shape: 'rectangle' | 'ellipse';
  /** Of the eraser and the terrain brush, in cells a side. */
  size: number;
}

export const FIRST_TILE_OPTIONS: TileOptions = { random: false, shape: 'rectangle', size: 1 };
export const LARGEST_SIZE = 16;

export interface TerrainChoice {
  tilesetId: number;
  /** An index into the tileset's terrain sets. */
  set: number;
  /** Counted from 1. */
  terrain: number;
}

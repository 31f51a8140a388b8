import type { CellRange } from '../../../core/scene/cells.ts';
import type { Workbench } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import type { Stamp } from './stamp.ts';

/** The settings that the tile tools share. */
export interface TileOptions {
  /** Each cell gets any one tile of the stamp. */
  random: boolean;
  shape: 'rectangle' | 'ellipse';
  /** The side of the eraser and the terrain brush, in cells. */
  size: number;
}

export const LARGEST_SIZE = 16;

export interface TerrainChoice {
  tilesetId: number;
  /** An index into the tileset's terrain sets. */
  set: number;
  /** Counted from 1. */
  terrain: number;
}

interface TileView {
  stamp: Stamp | null;
  terrain: TerrainChoice | null;
  tileOptions: TileOptions;
  /** Cells of the tile layer being drawn on. */
  tileSelection: CellRange | null;
}

export const tileView = defineViewSlice<TileView>(
  { stamp: null, terrain: null, tileOptions: { random: false, shape: 'rectangle', size: 1 }, tileSelection: null },
  { withScene: ['tileSelection'], withProject: ['stamp', 'terrain'] },
);

export function setTileOptions(bench: Workbench, changes: Partial<TileOptions>): void {
  tileView(bench).setState(({ tileOptions }) => ({ tileOptions: { ...tileOptions, ...changes } }));
}

/** Also shows the stamp's tileset in the palette. */
export function chooseStamp(bench: Workbench, stamp: Stamp, tilesetId: number): void {
  bench.view.setState({ tilesetId });
  tileView(bench).setState({ stamp });
}

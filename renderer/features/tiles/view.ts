import type { CellGrid, CellRange } from '../../../core/scene/cells.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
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

export const MAX_BRUSH_SIZE = 16;

export interface TerrainChoice {
  tilesetId: number;
  /** An index into the tileset's terrain sets. */
  set: number;
  /** Counted from 1. */
  terrain: number;
}

/** Tiles that were moved, turned or pasted and are still selected. Moving them on uncovers what they lie on. */
export interface FloatingBlock {
  layerId: number;
  /** The very object that is the selection. A new selection of the same cells does not float. */
  range: CellRange;
  stamp: Stamp;
  /** The layer's cells without the block. */
  beneath: CellGrid;
}

interface TileView {
  stamp: Stamp | null;
  terrain: TerrainChoice | null;
  tileOptions: TileOptions;
  /** Cells of the tile layer being drawn on. */
  tileSelection: CellRange | null;
  /** It may be out of date, so read it through `selectedBlock`. */
  floating: FloatingBlock | null;
}

export const tileView = defineViewSlice<TileView>(
  {
    stamp: null,
    terrain: null,
    tileOptions: { random: false, shape: 'rectangle', size: 1 },
    tileSelection: null,
    floating: null,
  },
  { withScene: ['tileSelection', 'floating'], withProject: ['stamp', 'terrain'] },
);

export function setTileOptions(editor: EditorStores, changes: Partial<TileOptions>): void {
  tileView(editor).setState(({ tileOptions }) => ({ tileOptions: { ...tileOptions, ...changes } }));
}

/** Also shows the stamp's tileset in the palette. */
export function chooseStamp(editor: EditorStores, stamp: Stamp, tilesetId: number): void {
  editor.view.setState({ tilesetId });
  tileView(editor).setState({ stamp });
}

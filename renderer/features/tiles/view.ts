import type { Orientation } from '../../../core/scene/pieces/instance.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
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

/** Read it through `heldPieces`. */
export interface HeldPieces {
  /** A saved stamp's id, or what was copied. */
  source: number | Piece;
  /** The variation that is painted while random mode is off. */
  chosen: number;
  random: boolean;
  orientation: Orientation;
}

interface TileView {
  stamp: Stamp | null;
  /** The brush's stamp while `stamp` is null. */
  pieces: HeldPieces | null;
  terrain: TerrainChoice | null;
  tileOptions: TileOptions;
}

export const tileView = defineViewSlice<TileView>(
  {
    stamp: null,
    pieces: null,
    terrain: null,
    tileOptions: { random: false, shape: 'rectangle', size: 1 },
  },
  { withProject: ['stamp', 'pieces', 'terrain'] },
);

export function setTileOptions(editor: EditorStores, changes: Partial<TileOptions>): void {
  tileView(editor).setState(({ tileOptions }) => ({ tileOptions: { ...tileOptions, ...changes } }));
}

/** Also shows the stamp's tileset in the palette. */
export function chooseStamp(editor: EditorStores, stamp: Stamp, tilesetId: number): void {
  editor.view.setState({ tilesetId });
  tileView(editor).setState({ stamp });
}

import type { Painting } from '../../../core/scene/cell-runs.ts';
import { type CellGrid, type CellRange, readCells } from '../../../core/scene/cells.ts';
import {
  orientedCell,
  orientedTile,
  REORIENTATIONS,
  type Reorientation,
} from '../../../core/scene/pieces/orientation.ts';
import type { Tile } from '../../../core/scene/tile.ts';

/** What the brush paints: a block of tiles, row by row. Where it holds 0 the map is left alone. */
export interface Stamp {
  columns: number;
  rows: number;
  tiles: readonly Tile[];
}

export function singleStamp(tile: Tile): Stamp {
  return { columns: 1, rows: 1, tiles: [tile] };
}

export function stampFrom(cells: CellGrid, range: CellRange): Stamp {
  const [columns, rows] = [range.right - range.left, range.bottom - range.top];
  return { columns, rows, tiles: Array.from(readCells(cells, range)) };
}

/** Repeats the stamp in every direction from where its top left lies. */
export function stampPattern({ columns, rows, tiles }: Stamp, left: number, top: number): Painting['valueAt'] {
  const wrap = (at: number, count: number) => ((at % count) + count) % count;
  return (column, row) => tiles[wrap(row - top, rows) * columns + wrap(column - left, columns)] || undefined;
}

/** Flips or turns the block as one picture. */
export function reoriented({ columns, rows, tiles }: Stamp, how: Reorientation): Stamp {
  const orientation = REORIENTATIONS[how];
  const [width, height] = orientation.turns ? [rows, columns] : [columns, rows];
  const turned = tiles.map(() => 0);
  tiles.forEach((tile, index) => {
    const { column, row } = orientedCell(index % columns, Math.floor(index / columns), orientation);
    turned[((row + height) % height) * width + ((column + width) % width)] = orientedTile(tile, orientation);
  });
  return { columns: width, rows: height, tiles: turned };
}

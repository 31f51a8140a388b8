import type { Painting } from '../../../core/scene/cell-runs.ts';
import { type CellGrid, type CellRange, readCells } from '../../../core/scene/cells.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Tile } from '../../../core/scene/tile.ts';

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

export type Reorientation = 'flipX' | 'flipY' | 'turnRight' | 'turnLeft';

function flipped({ columns, rows, tiles }: Stamp, flip: number): Stamp {
  const turned = tiles.map((_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const tile = tiles[flip === FLIP_X ? row * columns + columns - 1 - column : (rows - 1 - row) * columns + column];
    return tile && (tile ^ flip) >>> 0;
  });
  return { columns, rows, tiles: turned };
}

function transposed({ columns, rows, tiles }: Stamp): Stamp {
  const turned = tiles.map((_, index) => {
    const tile = tiles[(index % rows) * columns + Math.floor(index / rows)];
    // The diagonal flip applies first, so one made after the other two swaps them.
    const swap = !(tile & FLIP_X) === !(tile & FLIP_Y) ? 0 : FLIP_X | FLIP_Y;
    return tile && (tile ^ FLIP_DIAGONAL ^ swap) >>> 0;
  });
  return { columns: rows, rows: columns, tiles: turned };
}

/** Flips or turns the block as one picture. */
export function reoriented(stamp: Stamp, how: Reorientation): Stamp {
  const flip = how === 'flipX' || how === 'turnRight' ? FLIP_X : FLIP_Y;
  return flipped(how === 'flipX' || how === 'flipY' ? stamp : transposed(stamp), flip);
}

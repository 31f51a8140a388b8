import type { Point } from '../../core/geometry/point.ts';

export const TILE = 16;
/** Of the one body that is measured. It divides a tile, so Recast's voxels lose nothing of the map. */
export const RADIUS = 4;

/** Cells are numbered row by row. */
export interface Grid {
  width: number;
  height: number;
  blocked: Uint8Array;
}

/** In tiles. Right and bottom lie just outside. */
export interface Block {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function isFree({ width, height, blocked }: Grid, column: number, row: number): boolean {
  return column >= 0 && row >= 0 && column < width && row < height && !blocked[row * width + column];
}

export function centreOf({ width }: Grid, cell: number): Point {
  return { x: ((cell % width) + 0.5) * TILE, y: (Math.floor(cell / width) + 0.5) * TILE };
}

export function cellUnder({ width }: Grid, { x, y }: Point): number {
  return Math.floor(y / TILE) * width + Math.floor(x / TILE);
}

export function fill({ width, height, blocked }: Grid, { left, top, right, bottom }: Block, value: number): void {
  for (let row = Math.max(0, top); row < Math.min(height, bottom); row++) {
    blocked.fill(value, row * width + Math.max(0, left), row * width + Math.min(width, right));
  }
}

export function withWalls(grid: Grid, walls: readonly Block[]): Grid {
  const copy = { ...grid, blocked: grid.blocked.slice() };
  for (const wall of walls) fill(copy, wall, 1);
  return copy;
}

/** The cells of the largest connected piece of floor. */
export function mainFloor(grid: Grid): number[] {
  const { width } = grid;
  const unseen = { ...grid, blocked: grid.blocked.slice() };
  let largest: number[] = [];
  for (let seed = 0; seed < unseen.blocked.length; seed++) {
    if (unseen.blocked[seed]) continue;
    const piece: number[] = [];
    const reach = (column: number, row: number) => {
      if (!isFree(unseen, column, row)) return;
      unseen.blocked[row * width + column] = 1;
      piece.push(row * width + column);
    };
    reach(seed % width, Math.floor(seed / width));
    for (const cell of piece) {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      for (const step of [-1, 1]) {
        reach(column + step, row);
        reach(column, row + step);
      }
    }
    if (piece.length > largest.length) largest = piece;
  }
  return largest;
}

export function pick<T>(choices: readonly T[], random: () => number): T {
  return choices[Math.floor(random() * choices.length)];
}

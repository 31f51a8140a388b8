// Sets of cells as horizontal runs, so that a fill of a million cells is a thousand entries.
import { type CellGrid, type CellRange, CHUNK_CELLS, chunkKey, readCells, withChunks } from './cells.ts';

/** `right` is one past the last column. */
export interface CellRun {
  row: number;
  left: number;
  right: number;
}

/** Values for some cells. Where `valueAt` gives nothing, the cell is left alone; 0 empties it. */
export interface Painting {
  runs: readonly CellRun[];
  valueAt(column: number, row: number): number | undefined;
}

export function rangeHolds({ left, top, right, bottom }: CellRange, column: number, row: number): boolean {
  return column >= left && column < right && row >= top && row < bottom;
}

export function rangeRuns({ left, top, right, bottom }: CellRange): CellRun[] {
  return Array.from({ length: left < right ? bottom - top : 0 }, (_, step) => ({ row: top + step, left, right }));
}

/** The cells whose middles lie in the ellipse that fills the range. It touches all four sides, however thin. */
export function ellipseRuns(range: CellRange): CellRun[] {
  const [width, height] = [range.right - range.left, range.bottom - range.top];
  return rangeRuns(range).map(({ row, left, right }) => {
    const fromMiddle = (2 * (row - range.top) + 1 - height) / height;
    const across = Math.abs(fromMiddle) * height <= 1 ? 1 : Math.sqrt(1 - fromMiddle ** 2);
    const inset = Math.min(Math.round((width * (1 - across)) / 2), Math.floor((width - 1) / 2));
    return { row, left: left + inset, right: right - inset };
  });
}

/** The same cells in reading order, with no two runs touching. */
export function mergeRuns(runs: readonly CellRun[]): CellRun[] {
  const merged: CellRun[] = [];
  for (const run of runs.toSorted((a, b) => a.row - b.row || a.left - b.left)) {
    const last = merged.at(-1);
    if (last?.row === run.row && run.left <= last.right) last.right = Math.max(last.right, run.right);
    else merged.push({ ...run });
  }
  return merged;
}

export function clipRuns(runs: readonly CellRun[], range: CellRange): CellRun[] {
  return runs
    .filter(
      ({ row, left, right }) => row >= range.top && row < range.bottom && left < range.right && right > range.left,
    )
    .map(({ row, left, right }) => ({ row, left: Math.max(left, range.left), right: Math.min(right, range.right) }));
}

/** A painting that puts values only inside the range, but still empties cells anywhere. */
export function confined({ runs, valueAt }: Painting, range: CellRange): Painting {
  return {
    runs,
    valueAt(column, row) {
      const value = valueAt(column, row);
      return !value || rangeHolds(range, column, row) ? value : undefined;
    },
  };
}

/** The cells within `range` that hold the same value as this one and are joined to it by their sides. */
export function floodRuns(grid: CellGrid, range: CellRange, column: number, row: number): CellRun[] {
  if (!rangeHolds(range, column, row)) return [];
  const cells = readCells(grid, range);
  const width = range.right - range.left;
  const seeds = [(row - range.top) * width + column - range.left];
  const wanted = cells[seeds[0]];
  const runs: CellRun[] = [];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (cells[seed] !== wanted) continue;
    const rowStart = seed - (seed % width);
    let [from, to] = [seed, seed + 1];
    while (from > rowStart && cells[from - 1] === wanted) from--;
    while (to < rowStart + width && cells[to] === wanted) to++;
    // Any other value marks them as visited.
    cells.fill(wanted ^ 1, from, to);
    runs.push({
      row: range.top + rowStart / width,
      left: range.left + from - rowStart,
      right: range.left + to - rowStart,
    });
    for (const shift of [-width, width]) {
      if (from + shift < 0 || from + shift >= cells.length) continue;
      for (let at = from + shift; at < to + shift; at++) {
        if (cells[at] === wanted && (at === from + shift || cells[at - 1] !== wanted)) seeds.push(at);
      }
    }
  }
  return runs;
}

/** Like `withCells`, it shares untouched chunks, and returns the grid itself when nothing changed. */
export function withPainting(grid: CellGrid, { runs, valueAt }: Painting): CellGrid {
  const copies = new Map<string, Uint32Array>();
  for (const { row, left, right } of runs) {
    const rowStart = (row & (CHUNK_CELLS - 1)) * CHUNK_CELLS;
    for (let chunkColumn = Math.floor(left / CHUNK_CELLS); chunkColumn * CHUNK_CELLS < right; chunkColumn++) {
      const key = chunkKey(chunkColumn, Math.floor(row / CHUNK_CELLS));
      const first = chunkColumn * CHUNK_CELLS;
      let chunk: Uint32Array | undefined = copies.get(key) ?? grid[key];
      for (let column = Math.max(left, first); column < Math.min(right, first + CHUNK_CELLS); column++) {
        const value = valueAt(column, row);
        const index = rowStart + column - first;
        if (value === undefined || value === (chunk?.[index] ?? 0)) continue;
        if (!chunk || chunk === grid[key]) {
          chunk = chunk?.slice() ?? new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);
          copies.set(key, chunk);
        }
        chunk[index] = value;
      }
    }
  }
  return withChunks(grid, copies);
}

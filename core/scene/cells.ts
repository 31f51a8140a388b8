/** Cells along one side of a chunk. */
export const CHUNK_CELLS = 32;

/**
 * A sparse, unbounded grid of numbers, where 0 is empty. Keys are `chunkKey`s, and a chunk holds its cells row by row.
 * Chunks are replaced and never written to, so that undo and the bake can tell what changed by identity.
 * An empty chunk is left out.
 */
export type CellGrid = Readonly<Record<string, Uint32Array>>;

export interface CellChange {
  column: number;
  row: number;
  value: number;
}

/** Columns and rows; `right` and `bottom` are one past the last. */
export interface CellRange {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function chunkKey(chunkColumn: number, chunkRow: number): string {
  return `${chunkColumn},${chunkRow}`;
}

/** The cells that the chunk with this key covers. */
export function chunkRange(key: string): CellRange {
  const [left, top] = key.split(',').map((part) => Number(part) * CHUNK_CELLS);
  return { left, top, right: left + CHUNK_CELLS, bottom: top + CHUNK_CELLS };
}

const chunkOf = (cell: number) => Math.floor(cell / CHUNK_CELLS);
const indexInChunk = (column: number, row: number) =>
  (row & (CHUNK_CELLS - 1)) * CHUNK_CELLS + (column & (CHUNK_CELLS - 1));

/** The key of the chunk that holds the cell. */
export function chunkKeyAt(column: number, row: number): string {
  return chunkKey(chunkOf(column), chunkOf(row));
}

export function cellAt(grid: CellGrid, column: number, row: number): number {
  return grid[chunkKeyAt(column, row)]?.[indexInChunk(column, row)] ?? 0;
}

/** The grid after the changes. Untouched chunks are shared, and a grid that nothing changed is returned as it is. */
export function withCells(grid: CellGrid, changes: Iterable<CellChange>): CellGrid {
  const copies = new Map<string, Uint32Array>();
  for (const { column, row, value } of changes) {
    const key = chunkKeyAt(column, row);
    const index = indexInChunk(column, row);
    let copy = copies.get(key);
    if (!copy) {
      if ((grid[key]?.[index] ?? 0) === value) continue;
      copy = grid[key]?.slice() ?? new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);
      copies.set(key, copy);
    }
    copy[index] = value;
  }
  return withChunks(grid, copies);
}

/** By a grid and the grid that it was made from, the chunks replaced. It spares a stroke comparing every chunk. */
const replacedKeys = new WeakMap<CellGrid, WeakMap<CellGrid, string[]>>();

/** The grid with these chunks in place of its own. Those that are empty are left out. */
export function withChunks(grid: CellGrid, copies: ReadonlyMap<string, Uint32Array>): CellGrid {
  if (!copies.size) return grid;
  // A spread takes several times as long on a grid with over a thousand chunks.
  const changed: Record<string, Uint32Array> = {};
  for (const key in grid) changed[key] = grid[key];
  for (const [key, chunk] of copies) {
    if (chunk.some(Boolean)) changed[key] = chunk;
    else delete changed[key];
  }
  replacedKeys.set(changed, new WeakMap([[grid, [...copies.keys()]]]));
  return changed;
}

/** Calls `copy` for each run of `range` that lies in one row of one chunk, skipping chunks that `chunkAt` lacks. */
function forEachRun(
  range: CellRange,
  chunkAt: (key: string) => Uint32Array | undefined,
  copy: (chunk: Uint32Array, inChunk: number, inRange: number, length: number) => void,
): void {
  const width = range.right - range.left;
  for (let chunkRow = chunkOf(range.top); chunkRow * CHUNK_CELLS < range.bottom; chunkRow++) {
    for (let chunkColumn = chunkOf(range.left); chunkColumn * CHUNK_CELLS < range.right; chunkColumn++) {
      const chunk = chunkAt(chunkKey(chunkColumn, chunkRow));
      if (!chunk) continue;
      const left = Math.max(range.left, chunkColumn * CHUNK_CELLS);
      const length = Math.min(range.right, (chunkColumn + 1) * CHUNK_CELLS) - left;
      const bottom = Math.min(range.bottom, (chunkRow + 1) * CHUNK_CELLS);
      for (let row = Math.max(range.top, chunkRow * CHUNK_CELLS); row < bottom; row++) {
        copy(chunk, indexInChunk(left, row), (row - range.top) * width + left - range.left, length);
      }
    }
  }
}

/** The cells of `range`, row by row. */
export function readCells(grid: CellGrid, range: CellRange): Uint32Array {
  const cells = new Uint32Array((range.right - range.left) * (range.bottom - range.top));
  forEachRun(
    range,
    (key) => grid[key],
    (chunk, inChunk, inRange, length) => {
      for (let i = 0; i < length; i++) cells[inRange + i] = chunk[inChunk + i];
    },
  );
  return cells;
}

/** Builds a grid from dense blocks, each given row by row. Later blocks cover earlier ones. */
export function gridFromBlocks(blocks: Iterable<{ range: CellRange; cells: ArrayLike<number> }>): CellGrid {
  const chunks: Record<string, Uint32Array> = {};
  const chunkAt = (key: string) => {
    chunks[key] ??= new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);
    return chunks[key];
  };
  for (const { range, cells } of blocks) {
    forEachRun(range, chunkAt, (chunk, inChunk, inRange, length) => {
      for (let i = 0; i < length; i++) chunk[inChunk + i] = cells[inRange + i];
    });
  }
  return Object.fromEntries(Object.entries(chunks).filter(([, chunk]) => chunk.some(Boolean)));
}

/** The smallest range that holds every cell that is not empty, or null for an empty grid. */
export function usedRange(grid: CellGrid): CellRange | null {
  const used = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [key, chunk] of Object.entries(grid)) {
    const { left, top } = chunkRange(key);
    for (let index = 0; index < chunk.length; index++) {
      if (!chunk[index]) continue;
      const column = left + (index % CHUNK_CELLS);
      const row = top + Math.floor(index / CHUNK_CELLS);
      used.left = Math.min(used.left, column);
      used.top = Math.min(used.top, row);
      used.right = Math.max(used.right, column + 1);
      used.bottom = Math.max(used.bottom, row + 1);
    }
  }
  return used.left < used.right ? used : null;
}

const EMPTY_CHUNK = new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);

/** The range around the cells in which two versions of a chunk differ. */
function changedInChunk(key: string, before: Uint32Array, after: Uint32Array): CellRange[] {
  const changed = { left: CHUNK_CELLS, top: CHUNK_CELLS, right: 0, bottom: 0 };
  for (let row = 0, index = 0; row < CHUNK_CELLS; row++) {
    for (let column = 0; column < CHUNK_CELLS; column++, index++) {
      if (before[index] === after[index]) continue;
      if (column < changed.left) changed.left = column;
      if (column >= changed.right) changed.right = column + 1;
      if (row < changed.top) changed.top = row;
      changed.bottom = row + 1;
    }
  }
  if (!changed.right) return [];
  const { left: x, top: y } = chunkRange(key);
  return [{ left: x + changed.left, top: y + changed.top, right: x + changed.right, bottom: y + changed.bottom }];
}

function differingKeys(before: CellGrid, after: CellGrid): string[] {
  const keys = Object.keys(after).filter((key) => before[key] !== after[key]);
  for (const key in before) if (!after[key]) keys.push(key);
  return keys;
}

/** One range for each chunk that differs, around its changed cells. */
export function changedRanges(before: CellGrid, after: CellGrid): CellRange[] {
  if (before === after) return [];
  const keys = replacedKeys.get(after)?.get(before) ?? differingKeys(before, after);
  return keys.flatMap((key) => changedInChunk(key, before[key] ?? EMPTY_CHUNK, after[key] ?? EMPTY_CHUNK));
}

import { type CellChange, type CellGrid, CHUNK_CELLS, cellAt, chunkRange, withCells, withChunks } from '../cells.ts';
import { type Block, CellPatches } from './cell-patches.ts';
import type { Cursor } from './cursor.ts';
import { isEqual, isFields } from './plain-data.ts';
import type { MergePlace, Versions } from './types.ts';
import { counted } from './wording.ts';

const EMPTY_CHUNK = new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);

/** True of an empty record too. */
export function isCellGrid(value: unknown): value is CellGrid {
  return isFields(value) && Object.values(value).every((chunk) => chunk instanceof Uint32Array);
}

function describePatch(patch: Block[], at: Cursor): { what: string; place: MergePlace } {
  const { cellCentre, subject, words } = at.position;
  const [{ column, row }] = patch;
  const count = patch.reduce((sum, block) => sum + block.count, 0);
  const where = `${count > 1 ? 'from' : 'at'} column ${column}, row ${row}`;
  const what = `${counted(count, 'cell')} of ${words.at(-1) === 'cells' ? subject.title : at.title}, ${where}`;
  if (!cellCentre) return { what, place: at.place };
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { range } of patch) {
    for (const side of [range.left, range.right - 1]) {
      for (const { x, y } of [cellCentre(side, range.top), cellCentre(side, range.bottom - 1)]) {
        [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
        [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
      }
    }
  }
  return { what, place: { ...at.place, point: cellCentre(column, row), box } };
}

/** Their value for each cell of the patch that they changed. */
function* theirCells(patch: Block[], base: CellGrid, theirs: CellGrid): Generator<CellChange> {
  for (const { range } of patch) {
    for (let row = range.top; row < range.bottom; row++) {
      for (let column = range.left; column < range.right; column++) {
        const value = cellAt(theirs, column, row);
        if (value !== cellAt(base, column, row)) yield { column, row, value };
      }
    }
  }
}

export function mergeCells({ base = {}, ours, theirs }: Versions<CellGrid>, at: Cursor): CellGrid {
  const [taken, conflicts] = [new CellPatches(), new CellPatches()];
  const chunks = new Map<string, Uint32Array>();
  for (const key of new Set([...Object.keys(base), ...Object.keys(theirs)])) {
    const [old, our, their] = [base, ours, theirs].map((grid) => grid[key] ?? EMPTY_CHUNK);
    if (isEqual(old, their)) continue;
    const { left, top } = chunkRange(key);
    const merged = our.slice();
    for (let index = 0; index < merged.length; index++) {
      if (their[index] === old[index] || their[index] === our[index]) continue;
      const isFree = our[index] === old[index];
      if (isFree) merged[index] = their[index];
      (isFree ? taken : conflicts).add(left + (index % CHUNK_CELLS), top + Math.floor(index / CHUNK_CELLS));
    }
    if (!isEqual(merged, our)) chunks.set(key, merged);
  }
  for (const patch of taken.take()) {
    const { what, place } = describePatch(patch, at);
    at.note('changed', `Changed ${what}.`, place);
  }
  const lost = conflicts.take().filter((patch) => at.settle(describePatch(patch, at)) === 'theirs');
  return withCells(withChunks(ours, chunks), theirCells(lost.flat(), base, theirs));
}

// A chunk's cells as a palette and runs. `CellChunk` in pack.fbs describes the bytes.
import { CHUNK_CELLS } from '../scene/cells.ts';
import { damaged } from './pack-error.ts';

const CELLS = CHUNK_CELLS * CHUNK_CELLS;
/** A run's length and its place in the palette each take one byte. */
const BYTE_VALUES = 256;

/** Null for a chunk with more distinct values than a palette holds. */
export function encodeRuns(cells: Uint32Array): { palette: number[]; runs: Uint8Array } | null {
  const places = new Map<number, number>();
  const runs: number[] = [];
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const value = cells[start];
    while (end < cells.length && cells[end] === value && end - start < BYTE_VALUES) end++;
    const place = places.get(value) ?? places.size;
    if (place === BYTE_VALUES) return null;
    places.set(value, place);
    runs.push(end - start - 1, place);
  }
  return { palette: [...places.keys()], runs: new Uint8Array(runs) };
}

export function decodeRuns(palette: Uint32Array, runs: Uint8Array): Uint32Array {
  const cells = new Uint32Array(CELLS);
  let filled = 0;
  for (let at = 0; at < runs.length; at += 2) {
    const value: number | undefined = palette[runs[at + 1]];
    if (value === undefined) throw damaged('a run of cells has no value');
    const end = filled + runs[at] + 1;
    if (value) cells.fill(value, filled, end);
    filled = end;
  }
  if (filled !== CELLS) throw damaged(`a chunk has ${filled} cells`);
  return cells;
}

import { type Box, growBox } from '../geometry/box.ts';
import { CHUNK_CELLS, chunkRange } from '../scene/cells.ts';
import { type CellSource, NO_EFFECT } from './cell-source.ts';
import { boxOfCells } from './cell-window.ts';

/** The boxes in which two lists of cell sources bake differently. Painting one floor tile over another gives none. */
export function changedCells(before: readonly CellSource[], after: readonly CellSource[]): Box[] {
  const staying = (sources: readonly CellSource[], others: readonly CellSource[]) =>
    sources.filter((source) => others.some((other) => isSameGrid(source, other)));
  const stayingAfter = staying(after, before);
  const unmatched = new Set([...before, ...after]);
  const boxes: Box[][] = [];
  staying(before, after).forEach((old, rank) => {
    // A source that has moved in the list counts as removed and added.
    const current = stayingAfter[rank];
    if (!current || !isSameGrid(old, current)) return;
    unmatched.delete(old);
    unmatched.delete(current);
    boxes.push(differences(old, current));
  });
  for (const source of unmatched) boxes.push(differences(source, null));
  return boxes.flat();
}

function isSameGrid(a: CellSource, b: CellSource): boolean {
  const [first, second] = [a.layout, b.layout];
  const sameOffset = first.offset.x === second.offset.x && first.offset.y === second.offset.y;
  return (
    a.id === b.id && sameOffset && first.cell.width === second.cell.width && first.cell.height === second.cell.height
  );
}

function haveSameSettings(one: CellSource, other: CellSource): boolean {
  return one.settings.every((setting, i) => setting === other.settings[i]);
}

/** Whether the two sources bake to the same result. */
export function isSameSource(one: CellSource, other: CellSource): boolean {
  return one.cells === other.cells && isSameGrid(one, other) && haveSameSettings(one, other);
}

/** A box for each chunk of cells in which the two differ. Null stands for an empty grid. */
function differences(one: CellSource, other: CellSource | null): Box[] {
  if (one === other) return [];
  const sameSettings = other !== null && haveSameSettings(one, other);
  const otherCells = other?.cells ?? {};
  const keys = Object.keys(one.cells)
    .filter((key) => !sameSettings || one.cells[key] !== otherCells[key])
    .concat(Object.keys(otherCells).filter((key) => !(key in one.cells)));
  return keys.flatMap((key) => differenceInChunk(key, one, one.cells[key], other, otherCells[key]) ?? []);
}

/** The box around the cells whose effect differs between `one` and `other`, or null if there are none. */
export function differenceInChunk(
  key: string,
  one: CellSource,
  cells: Uint32Array | undefined,
  other: CellSource | null,
  otherCells: Uint32Array | undefined,
): Box | null {
  const sameSettings = other !== null && haveSameSettings(one, other);
  const { left, top } = chunkRange(key);
  const range = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let index = 0; index < CHUNK_CELLS * CHUNK_CELLS; index++) {
    const value = cells?.[index] ?? 0;
    const otherValue = otherCells?.[index] ?? 0;
    if (sameSettings && value === otherValue) continue;
    if (one.effectOf(value).signature === (other?.effectOf(otherValue) ?? NO_EFFECT).signature) continue;
    const column = left + (index % CHUNK_CELLS);
    const row = top + Math.floor(index / CHUNK_CELLS);
    range.left = Math.min(range.left, column);
    range.top = Math.min(range.top, row);
    range.right = Math.max(range.right, column + 1);
    range.bottom = Math.max(range.bottom, row + 1);
  }
  if (range.left > range.right) return null;
  return growBox(boxOfCells(one.layout, range), Math.max(one.overhang, other?.overhang ?? 0));
}

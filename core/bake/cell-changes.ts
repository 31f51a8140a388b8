import { type Box, growBox } from '../geometry/box.ts';
import { CHUNK_CELLS, chunkRange } from '../scene/cells.ts';
import type { CellSource } from './cell-source.ts';
import { boxOfCells } from './cell-window.ts';

/** A box in which the bake's sources have changed. */
export interface Change extends Box {
  /** Solids were added and nothing else happened, so no route has become cheaper. */
  onlyBlocks?: boolean;
}

/** The boxes in which two lists of cell sources bake differently. Painting one floor tile over another gives none. */
export function changedCells(before: readonly CellSource[], after: readonly CellSource[]): Change[] {
  const staying = (sources: readonly CellSource[], others: readonly CellSource[]) =>
    sources.filter((source) => others.some((other) => isSameGrid(source, other)));
  const stayingAfter = staying(after, before);
  const unmatched = new Set([...before, ...after]);
  const boxes: Change[][] = [];
  staying(before, after).forEach((old, rank) => {
    // A source that has moved in the list counts as removed and added.
    const current = stayingAfter[rank];
    if (!current || !isSameGrid(old, current)) return;
    unmatched.delete(old);
    unmatched.delete(current);
    boxes.push(differences(old, current));
  });
  for (const source of unmatched) {
    boxes.push(before.includes(source) ? differences(source, source.emptied()) : []);
    boxes.push(after.includes(source) ? differences(source.emptied(), source) : []);
  }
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

/** A box for each chunk of cells in which the two differ. */
function differences(old: CellSource, current: CellSource): Change[] {
  if (old === current) return [];
  const sameSettings = haveSameSettings(old, current);
  const keys = Object.keys(old.cells)
    .filter((key) => !sameSettings || old.cells[key] !== current.cells[key])
    .concat(Object.keys(current.cells).filter((key) => !(key in old.cells)));
  return keys.flatMap((key) => differenceInChunk(key, old, old.cells[key], current, current.cells[key]) ?? []);
}

/** The box around the cells whose effect has changed, or null if there are none. */
export function differenceInChunk(
  key: string,
  old: CellSource,
  oldCells: Uint32Array | undefined,
  current: CellSource,
  cells: Uint32Array | undefined,
): Change | null {
  const sameSettings = haveSameSettings(old, current);
  const { left, top } = chunkRange(key);
  const range = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  let onlyBlocks = true;
  for (let index = 0; index < CHUNK_CELLS * CHUNK_CELLS; index++) {
    const oldValue = oldCells?.[index] ?? 0;
    const value = cells?.[index] ?? 0;
    if (sameSettings && oldValue === value) continue;
    const [was, is] = [old.effectOf(oldValue), current.effectOf(value)];
    if (was.signature === is.signature) continue;
    onlyBlocks &&= !was.fillsCell && !was.shapes.length && was.area === is.area;
    const column = left + (index % CHUNK_CELLS);
    const row = top + Math.floor(index / CHUNK_CELLS);
    range.left = Math.min(range.left, column);
    range.top = Math.min(range.top, row);
    range.right = Math.max(range.right, column + 1);
    range.bottom = Math.max(range.bottom, row + 1);
  }
  if (range.left > range.right) return null;
  return { ...growBox(boxOfCells(old.layout, range), Math.max(old.overhang, current.overhang)), onlyBlocks };
}

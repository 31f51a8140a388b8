import { type Box, growBox } from '../geometry/box.ts';
import { CHUNK_CELLS, chunkRange } from '../scene/cells.ts';
import { type CellSource, NO_EFFECT } from './cell-source.ts';
import { boxOfCells } from './cell-window.ts';

/** Where two stacks of cell sources differ to the bake. Painting one floor tile over another gives nothing. */
export function changedCells(before: readonly CellSource[], after: readonly CellSource[]): Box[] {
  const staying = (sources: readonly CellSource[], others: readonly CellSource[]) =>
    sources.filter((source) => others.some((other) => isSameGrid(source, other)));
  const stayingAfter = staying(after, before);
  const unmatched = new Set([...before, ...after]);
  const boxes: Box[][] = [];
  staying(before, after).forEach((old, rank) => {
    // One that has changed places in the stack counts as removed and added.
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

/** A box for each chunk of cells in which the two differ. Null stands for an empty grid. */
function differences(one: CellSource, other: CellSource | null): Box[] {
  const sameSettings = one.settings.every((setting, i) => setting === other?.settings[i]) && other !== null;
  if (sameSettings && one.cells === other.cells) return [];
  const boxes: Box[] = [];
  for (const key of Object.keys({ ...one.cells, ...other?.cells })) {
    const [cells, otherCells] = [one.cells[key], other?.cells[key]];
    if (sameSettings && cells === otherCells) continue;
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
    if (range.left > range.right) continue;
    boxes.push(growBox(boxOfCells(one.layout, range), Math.max(one.overhang, other?.overhang ?? 0)));
  }
  return boxes;
}

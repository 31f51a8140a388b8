// Gathers changed cells into patches of neighbours, so that a brush stroke is one line of the report.
import { type CellRange, CHUNK_CELLS } from '../cells.ts';

/** Cells are counted in square blocks, and blocks that touch form a patch. A chunk holds whole blocks. */
const BLOCK_CELLS = CHUNK_CELLS / 8;

/** The changed cells of one block. */
export interface Block {
  count: number;
  /** Its first changed cell. */
  column: number;
  row: number;
  range: CellRange;
}

/** Far more than the blocks along a side of any scene. */
const BLOCKS_A_ROW = 2 ** 24;

function blockKey(column: number, row: number): number {
  return Math.floor(row / BLOCK_CELLS) * BLOCKS_A_ROW + Math.floor(column / BLOCK_CELLS);
}

export class CellPatches {
  readonly #blocks = new Map<number, Block>();

  /** A block's cells come row by row. */
  add(column: number, row: number): void {
    const key = blockKey(column, row);
    const block = this.#blocks.get(key);
    if (!block) {
      const range = { left: column, top: row, right: column + 1, bottom: row + 1 };
      this.#blocks.set(key, { count: 1, column, row, range });
      return;
    }
    block.count++;
    block.range.left = Math.min(block.range.left, column);
    block.range.right = Math.max(block.range.right, column + 1);
    block.range.bottom = row + 1;
  }

  /** Each patch as its blocks, from the top. This uses them up. */
  take(): Block[][] {
    const patches: Block[][] = [];
    for (const start of [...this.#blocks.keys()].sort((a, b) => a - b)) {
      const patch: Block[] = [];
      const waiting = [start];
      for (let key = waiting.pop(); key !== undefined; key = waiting.pop()) {
        const block = this.#blocks.get(key);
        if (!block) continue;
        this.#blocks.delete(key);
        patch.push(block);
        for (const middle of [key - BLOCKS_A_ROW, key, key + BLOCKS_A_ROW])
          waiting.push(middle - 1, middle, middle + 1);
      }
      if (patch.length) patches.push(patch);
    }
    return patches;
  }
}

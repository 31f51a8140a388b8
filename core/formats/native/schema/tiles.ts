import * as z from 'zod';
import { InputError } from '../../../errors.ts';
import type { CellGrid } from '../../../scene/cells.ts';
import { type CellBudget, type CellSpelling, cellOf, gridFromRows, rowsOfGrid, TILE_SPELLING } from '../cell-rows.ts';
import { list } from './fields.ts';

/** Turns an InputError into an issue, so that zod adds the place. */
export function reporting<From, To>(convert: (value: From) => To) {
  return (input: From, { issues }: z.core.ParsePayload): To => {
    try {
      return convert(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      issues.push({ code: 'custom', message: error.message, input });
      return z.NEVER;
    }
  };
}

export const tile = z.codec(z.string().describe('TILESET:TILE, then any of the flips x, y and d.'), z.number(), {
  decode: reporting((word: string) => cellOf(word, TILE_SPELLING)),
  encode: TILE_SPELLING.write,
});

const rows = list(z.string().describe('COLUMN,ROW | CELL CELL*COUNT ..., where a dot is an empty cell.'));

export function cellGrid(spelling: CellSpelling, budget: CellBudget): z.ZodType<CellGrid> {
  return z.codec(rows, z.custom<CellGrid>(), {
    decode: reporting((lines: string[]) => gridFromRows(lines, spelling, budget)),
    encode: reporting((grid: CellGrid) => rowsOfGrid(grid, spelling, budget)),
  });
}

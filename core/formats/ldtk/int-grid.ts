import { InputError } from '../../errors.ts';
import { type CellGrid, CHUNK_CELLS, gridFromBlocks } from '../../scene/cells.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { Fields, numberFrom, wrongValue } from '../syntax/fields.ts';
import { counted } from '../text.ts';
import type { LevelJob } from './job.ts';
import type { Palette } from './palette.ts';
import { listOf } from './records.ts';

/** Early versions of LDtk listed only the filled cells, with values from 0. */
function fillFromSparseList(layer: Fields, cells: Uint32Array, palette: Palette): void {
  for (const cell of layer.children('intGrid').map((record) => new Fields(record))) {
    const index = cell.integer('coordId', 0);
    if (index >= cells.length) throw wrongValue('coordId', `below ${cells.length}`, index);
    cells[index] = palette.place(cell.integer('v', 0) + 1);
  }
}

/** The values of an IntGrid layer as tiles of its palette. */
export function readIntGrid(layer: Fields, palette: Palette, job: LevelJob): CellGrid {
  const [columns, rows] = [layer.integer('__cWid', 0), layer.integer('__cHei', 0)];
  enforceLimit('sceneTiles', Math.max(columns, rows));
  const isSparse = !layer.has('intGridCsv') && layer.has('intGrid');
  const values = listOf(layer, 'intGridCsv');
  if (!isSparse && values.length !== columns * rows) {
    const needed = `${columns} x ${rows} cells need ${(columns * rows).toLocaleString('en-US')}`;
    throw new InputError(`"intGridCsv" has ${counted(values.length, 'value')}, but ${needed}.`);
  }
  job.spendChunks(Math.ceil(columns / CHUNK_CELLS) * Math.ceil(rows / CHUNK_CELLS));
  const cells = new Uint32Array(columns * rows);
  values.forEach((written, index) => {
    const value = numberFrom(written) ?? -1;
    if (!Number.isSafeInteger(value) || value < 0) {
      throw wrongValue(`intGridCsv[${index}]`, 'a whole number from 0', written);
    }
    if (value) cells[index] = palette.place(value);
  });
  if (isSparse) fillFromSparseList(layer, cells, palette);
  layer.skip('intGrid');
  const filled = palette.emptyTile ? cells.map((cell) => cell || palette.emptyTile) : cells;
  return gridFromBlocks([{ range: { left: 0, top: 0, right: columns, bottom: rows }, cells: filled }]);
}

// A grid as lines of text, such as "3,12 | 1:0*4 . 1:513x". Each line gives its own place, so that painting
// one row never changes another's line.
import { InputError } from '../../errors.ts';
import { type CellGrid, CHUNK_CELLS, chunkKey, chunkRange } from '../../scene/cells.ts';
import { enforceLimit, LIMITS } from '../../scene/limits.ts';
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  MAX_TILE_ID,
  MAX_TILESET_ID,
  makeTile,
  tileIdOf,
  tilesetIdOf,
} from '../../scene/tile.ts';
import { within } from '../text.ts';
import { WordReader } from './word-reader.ts';

export interface CellSpelling {
  read(word: string): number;
  write(value: number): string;
}

const FLIP_LETTERS = Object.entries({ x: FLIP_X, y: FLIP_Y, d: FLIP_DIAGONAL });
const EMPTY = '.';
const quoted = (text: string) => JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}...` : text);

export const TILE_SPELLING: CellSpelling = {
  read(word) {
    const [, tilesetId, tileId, letters] = /^(\d+):(\d+)(x?y?d?)$/.exec(word) ?? [];
    if (!(Number(tilesetId) <= MAX_TILESET_ID && Number(tileId) <= MAX_TILE_ID)) {
      throw new InputError(`${quoted(word)} is not a tile such as 1:513 or 1:513xy`);
    }
    const flips = FLIP_LETTERS.reduce((sum, [letter, flip]) => (letters.includes(letter) ? sum + flip : sum), 0);
    return makeTile(Number(tilesetId), Number(tileId), flips);
  },
  write: (tile) =>
    `${tilesetIdOf(tile)}:${tileIdOf(tile)}${FLIP_LETTERS.map(([letter, flip]) => (tile & flip ? letter : '')).join('')}`,
};

export const AREA_SPELLING: CellSpelling = {
  read(word) {
    if (!/^\d{1,9}$/.test(word)) throw new InputError(`${quoted(word)} is not an area type's id`);
    return Number(word);
  },
  write: String,
};

const CHUNK_BYTES = CHUNK_CELLS * CHUNK_CELLS * Uint32Array.BYTES_PER_ELEMENT;

/** Runs let a small file stand for many cells, so the limit on a file's size holds for its cells too. */
export class CellBudget {
  private chunks = 0;

  spend(chunks: number): void {
    this.chunks += chunks;
    enforceLimit('fileBytes', this.chunks * CHUNK_BYTES);
  }

  /** Call it before each scene. */
  reset(): void {
    this.chunks = 0;
  }
}

/** A map has few distinct tiles and millions of cells. */
function rememberingWriter(spelling: CellSpelling): (value: number) => string {
  const known = new Map([[0, EMPTY]]);
  return (value) => {
    let word = known.get(value);
    if (word === undefined) {
      word = spelling.write(value);
      known.set(value, word);
    }
    return word;
  };
}

/** Chunks that share their rows, left to right. */
type Band = { left: number; cells: Uint32Array }[];

function bandsOf(grid: CellGrid): [top: number, Band][] {
  const bands = new Map<number, Band>();
  for (const [key, cells] of Object.entries(grid)) {
    const { left, top } = chunkRange(key);
    const band = bands.get(top) ?? [];
    band.push({ left, cells });
    bands.set(top, band);
  }
  for (const band of bands.values()) band.sort((a, b) => a.left - b.left);
  return [...bands].sort(([a], [b]) => a - b);
}

function runsOfRow(band: Band, rowInBand: number, write: (value: number) => string) {
  const words: string[] = [];
  let [first, next, runValue, runLength] = [0, 0, 0, 0];
  const endRun = () => words.push(runLength > 1 ? `${write(runValue)}*${runLength}` : write(runValue));
  const extend = (value: number, length: number) => {
    if (value !== runValue && runLength) {
      endRun();
      runLength = 0;
    }
    runValue = value;
    runLength += length;
  };
  for (const { left, cells } of band) {
    for (let offset = 0; offset < CHUNK_CELLS; offset++) {
      const value = cells[rowInBand * CHUNK_CELLS + offset];
      if (!value) continue;
      const column = left + offset;
      if (!runLength) first = column;
      else if (column > next) extend(0, column - next);
      extend(value, 1);
      next = column + 1;
    }
  }
  if (runLength) endRun();
  return { first, words };
}

export function rowsOfGrid(grid: CellGrid, spelling: CellSpelling, budget: CellBudget): string[] {
  budget.spend(Object.keys(grid).length);
  const write = rememberingWriter(spelling);
  const lines: string[] = [];
  for (const [top, band] of bandsOf(grid)) {
    for (let rowInBand = 0; rowInBand < CHUNK_CELLS; rowInBand++) {
      const { first, words } = runsOfRow(band, rowInBand, write);
      if (words.length) lines.push(`${first},${top + rowInBand} | ${words.join(' ')}`);
    }
  }
  return lines;
}

function runOf(word: string, spelling: CellSpelling): { value: number; length: number } {
  const [, cell, length = '1'] = /^([^*]+)(?:\*([1-9]\d*))?$/.exec(word) ?? [];
  if (!cell) throw new InputError(`${quoted(word)} is not a cell, or a cell, * and a count`);
  return { value: cell === EMPTY ? 0 : spelling.read(cell), length: Number(length) };
}

const readers = new Map<CellSpelling, WordReader<ReturnType<typeof runOf>>>();

/** Shared by all grids: a game has a thousand small ones with the same tiles, and a reader is costly to set up. */
function readerFor(spelling: CellSpelling) {
  const reader = readers.get(spelling) ?? new WordReader((word) => runOf(word, spelling));
  readers.set(spelling, reader);
  return reader;
}

export function gridFromRows(lines: readonly string[], spelling: CellSpelling, budget: CellBudget): CellGrid {
  const chunks: Record<string, Uint32Array> = {};
  const chunkAt = (chunkColumn: number, row: number) => {
    const key = chunkKey(chunkColumn, Math.floor(row / CHUNK_CELLS));
    if (!chunks[key]) {
      budget.spend(1);
      chunks[key] = new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);
    }
    return chunks[key];
  };
  const runs = readerFor(spelling);

  const readRow = (first: number, row: number) => {
    const rowStart = (row & (CHUNK_CELLS - 1)) * CHUNK_CELLS;
    let chunk: Uint32Array = new Uint32Array();
    let [column, chunkEnd] = [first, -Infinity];
    for (let run = runs.next(); run; run = runs.next()) {
      const { value, length } = run;
      const end = column + length;
      const reach = Math.max(-column, end, Math.abs(row));
      if (reach > LIMITS.coordinate.most) enforceLimit('coordinate', reach);
      for (; value && column < end; column++) {
        if (column >= chunkEnd) {
          const chunkColumn = Math.floor(column / CHUNK_CELLS);
          chunk = chunkAt(chunkColumn, row);
          chunkEnd = (chunkColumn + 1) * CHUNK_CELLS;
        }
        chunk[rowStart + (column & (CHUNK_CELLS - 1))] = value;
      }
      column = end;
    }
  };

  const rowsSeen = new Set<number>();
  for (const line of lines) {
    const [start, column, row] = /^\s*(-?\d+),\s*(-?\d+)\s*\|/.exec(line) ?? [];
    if (!start) throw new InputError(`the row ${quoted(line)} does not start with "COLUMN,ROW |"`);
    if (rowsSeen.has(Number(row))) throw new InputError(`row ${row} is there twice, perhaps from a merge`);
    rowsSeen.add(Number(row));
    runs.begin(line, start.length);
    within(`row ${row}`, () => readRow(Number(column), Number(row)));
  }
  return chunks;
}

// A grid as lines of text, such as "3,12 | 1:0*4 . 1:513x". Each line gives its own place, so that painting
// one row never changes another's line.
import { InputError } from '../../errors.ts';
import { type CellGrid, CHUNK_CELLS, chunkKeyAt, chunkRange } from '../../scene/cells.ts';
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
import { LineCursor } from './line-cursor.ts';

export interface CellSpelling {
  /** Reads one cell, and moves past it. NaN if there is none. */
  read(cursor: LineCursor): number;
  write(value: number): string;
  /** Completes "... is not". */
  expected: string;
}

const FLIP_LETTERS = Object.entries({ x: FLIP_X, y: FLIP_Y, d: FLIP_DIAGONAL });
const EMPTY = '.';
const [DOT, STAR, COLON, LETTER_X, LETTER_Y, LETTER_D] = [...'.*:xyd'].map((sign) => sign.charCodeAt(0));
const MAX_AREA_ID = 999_999_999;
const quoted = (text: string) => JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}...` : text);

export const TILE_SPELLING: CellSpelling = {
  read(cursor) {
    const tilesetId = cursor.wholeNumber();
    const tileId = cursor.skip(COLON) ? cursor.wholeNumber() : Number.NaN;
    if (!(tilesetId <= MAX_TILESET_ID && tileId <= MAX_TILE_ID)) return Number.NaN;
    let flips = cursor.skip(LETTER_X) ? FLIP_X : 0;
    if (cursor.skip(LETTER_Y)) flips += FLIP_Y;
    if (cursor.skip(LETTER_D)) flips += FLIP_DIAGONAL;
    return makeTile(tilesetId, tileId, flips);
  },
  write: (tile) =>
    `${tilesetIdOf(tile)}:${tileIdOf(tile)}${FLIP_LETTERS.map(([letter, flip]) => (tile & flip ? letter : '')).join('')}`,
  expected: 'a tile such as 1:513 or 1:513xy',
};

export const AREA_SPELLING: CellSpelling = {
  read(cursor) {
    const id = cursor.wholeNumber();
    return id <= MAX_AREA_ID ? id : Number.NaN;
  },
  write: String,
  expected: "an area type's id",
};

/** A cell that stands alone, as a prop's tile does. */
export function cellOf(word: string, spelling: CellSpelling): number {
  const cursor = new LineCursor(word);
  const value = spelling.read(cursor);
  if (Number.isNaN(value) || cursor.position < word.length) {
    throw new InputError(`${quoted(word)} is not ${spelling.expected}`);
  }
  return value;
}

const CHUNK_BYTES = CHUNK_CELLS * CHUNK_CELLS * Uint32Array.BYTES_PER_ELEMENT;

/** Runs let a small file stand for many cells, so the limit on a file's size holds for its cells too. */
export class CellBudget {
  private chunks = 0;

  spend(chunks: number): void {
    this.chunks += chunks;
    enforceLimit('fileBytes', this.chunks * CHUNK_BYTES);
  }

  spendCells(cells: number): void {
    this.spend(cells / CHUNK_CELLS ** 2);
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

function refuseRun(word: string, spelling: CellSpelling): never {
  const [cell] = word.split('*');
  if (cell && cell !== EMPTY) cellOf(cell, spelling);
  throw new InputError(`${quoted(word)} is not a cell, or a cell, * and a count`);
}

/** The chunk that holds a cell, made if need be. */
type ChunkFinder = (column: number, row: number) => Uint32Array;

const NO_CHUNK = new Uint32Array();

function readRow(cursor: LineCursor, first: number, row: number, spelling: CellSpelling, chunkAt: ChunkFinder): void {
  const rowStart = (row & (CHUNK_CELLS - 1)) * CHUNK_CELLS;
  const farthest = LIMITS.coordinate.most;
  let chunk: Uint32Array = NO_CHUNK;
  let column = first;
  let chunkEnd = first;
  while (cursor.findWord()) {
    const start = cursor.position;
    const value = cursor.skip(DOT) ? 0 : spelling.read(cursor);
    const length = cursor.skip(STAR) ? cursor.wholeNumber() : 1;
    if (!(value >= 0 && length > 0 && cursor.isAtWordEnd())) refuseRun(cursor.wordAt(start), spelling);
    const end = column + length;
    if (end > farthest) enforceLimit('coordinate', end);
    for (; value && column < end; column++) {
      if (column >= chunkEnd) {
        chunk = chunkAt(column, row);
        chunkEnd = (column | (CHUNK_CELLS - 1)) + 1;
      }
      chunk[rowStart + (column & (CHUNK_CELLS - 1))] = value;
    }
    column = end;
  }
}

export function gridFromRows(lines: readonly string[], spelling: CellSpelling, budget: CellBudget): CellGrid {
  const chunks: Record<string, Uint32Array> = {};
  /** The chunks of the latest row, by column. The next rows mostly share them, which saves making a key for each. */
  const band = { top: 0, chunks: new Map<number, Uint32Array>() };
  const chunkAt: ChunkFinder = (column, row) => {
    const [left, top] = [column & -CHUNK_CELLS, row & -CHUNK_CELLS];
    if (top !== band.top) Object.assign(band, { top, chunks: new Map() });
    const known = band.chunks.get(left);
    if (known) return known;
    const key = chunkKeyAt(column, row);
    if (!chunks[key]) {
      budget.spend(1);
      chunks[key] = new Uint32Array(CHUNK_CELLS * CHUNK_CELLS);
    }
    band.chunks.set(left, chunks[key]);
    return chunks[key];
  };

  const rowsSeen = new Set<number>();
  for (const line of lines) {
    const found = /^\s*(-?\d+),\s*(-?\d+)\s*\|/.exec(line);
    if (!found) throw new InputError(`the row ${quoted(line)} does not start with "COLUMN,ROW |"`);
    const [first, row] = [Number(found[1]), Number(found[2])];
    if (rowsSeen.has(row)) throw new InputError(`row ${row} is there twice, perhaps from a merge`);
    rowsSeen.add(row);
    within(`row ${row}`, () => {
      enforceLimit('coordinate', Math.max(-first, Math.abs(row)));
      readRow(new LineCursor(line, found[0].length), first, row, spelling, chunkAt);
    });
  }
  return chunks;
}

// Moving AI maps and scenarios, read apart from Polku's importer so that the peers owe it nothing.
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Point } from '../../core/geometry/point.ts';
import { seededRandom } from '../../core/random.ts';
import { caves, dungeon, town } from './generate.ts';
import { centreOf, type Grid, isFree, mainFloor, pick } from './grid.ts';

export interface Query {
  from: Point;
  to: Point;
}

export interface BenchMap {
  name: string;
  file: string;
  grid: Grid;
  /** The cells of its largest connected floor. */
  floor: number[];
  /** From cell centre to cell centre. */
  queries: Query[];
}

const linesOf = (file: string) =>
  fs
    .readFileSync(file, 'utf8')
    .trim()
    .split(/\s*\n\s*/);

export function readGrid(file: string): Grid {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${file}: There is no such file.`);
  const lines = linesOf(file);
  const rows = lines.slice(lines.indexOf('map') + 1);
  if (!lines.includes('map') || !rows.length || rows.some((row) => row.length !== rows[0].length)) {
    throw new InputError(`${file}: A Moving AI map has the line "map", and then rows of equal length.`);
  }
  const blocked = Uint8Array.from(rows.join(''), (letter) => Number(!'.GS'.includes(letter)));
  return { width: rows[0].length, height: rows.length, blocked };
}

export function writeGrid(file: string, { width, height, blocked }: Grid): string {
  const letters = Buffer.from(blocked.map((cell) => '.@'.charCodeAt(cell)));
  const rows = Array.from({ length: height }, (_, row) => letters.toString('latin1', row * width, (row + 1) * width));
  fs.writeFileSync(file, ['type octile', `height ${height}`, `width ${width}`, 'map', ...rows].join('\n'));
  return file;
}

/** Spread evenly over the file, which is sorted by length. */
function readScenario(file: string, grid: Grid, count: number): Query[] {
  const lines = linesOf(file).slice(1);
  if (!lines.length) throw new InputError(`${file}: The scenario has no queries.`);
  return Array.from({ length: count }, (_, i) => {
    const line = Math.floor((i * lines.length) / count);
    const numbers = lines[line].split(/\s+/).slice(-5).map(Number);
    const [from, to] = [0, 2].map((at) => {
      const [column, row] = numbers.slice(at);
      if (isFree(grid, column, row)) return centreOf(grid, row * grid.width + column);
      throw new InputError(`${file}: line ${line + 2}: ${column}, ${row} is not a free cell of the map.`);
    });
    return { from, to };
  });
}

/** The queries come from the .scen file beside the map, or else join random cells. */
export function readMap(file: string, queryCount: number): BenchMap {
  const grid = readGrid(file);
  const [floor, random] = [mainFloor(grid), seededRandom(1)];
  if (!floor.length) throw new InputError(`${file}: The map has no free cell.`);
  const anywhere = () => centreOf(grid, pick(floor, random));
  const queries = fs.existsSync(`${file}.scen`)
    ? readScenario(`${file}.scen`, grid, queryCount)
    : Array.from({ length: queryCount }, () => ({ from: anywhere(), to: anywhere() }));
  return { name: path.parse(file).name, file, grid, floor, queries };
}

/** Returns the files' paths. */
export function writeGeneratedMaps(folder: string, side: number): string[] {
  return Object.entries({ caves, dungeon, town }).map(([name, generate]) =>
    writeGrid(path.join(folder, `${name}.map`), generate(side)),
  );
}

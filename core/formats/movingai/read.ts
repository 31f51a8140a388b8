import { InputError } from '../../errors.ts';
import { gridFromBlocks } from '../../scene/cells.ts';
import { newScene, newTileLayer } from '../../scene/defaults.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { makeTile } from '../../scene/tile.ts';
import type { ImportContext, MapContent, MapFile } from '../importing/context.ts';
import { stemOf } from '../paths.ts';
import { counted, within } from '../text.ts';
import { builtInTileset, CELL_KINDS, TILESET_ID } from './tileset.ts';

interface Line {
  text: string;
  number: number;
  indent: number;
}

/** One at a time, so that a file of nothing but line breaks costs no memory. */
function* filledLines(text: string): Generator<Line, undefined> {
  let number = 0;
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (line.trim()) yield { text: line.trim(), number, indent: line.length - line.trimStart().length };
  }
}

function readHeader(lines: Iterator<Line, undefined>): { width: number; height: number } {
  const size = { width: 0, height: 0 };
  for (let line = lines.next().value; line; line = lines.next().value) {
    const [word, value = ''] = line.text.toLowerCase().split(/\s+/, 2);
    if (word === 'map' && size.width && size.height) return size;
    within(`line ${line.number}`, () => {
      if (word === 'map') throw new InputError(`The header gives no ${size.width ? 'height' : 'width'}.`);
      if (word === 'type') return;
      if (word !== 'width' && word !== 'height') throw new InputError('Expected "type", "height", "width" or "map".');
      if (!/^0*[1-9]\d*$/.test(value)) throw new InputError(`The ${word} must be a whole number above zero.`);
      size[word] = Number(value);
      enforceLimit('sceneTiles', size[word]);
    });
  }
  throw new InputError('The file ends before the line "map" that starts the grid.');
}

/** For each cell, its index in CELL_KINDS. */
function readGrid(lines: Iterable<Line>, width: number, height: number): Uint32Array {
  const kindOf = new Int8Array(128).fill(-1);
  CELL_KINDS.forEach(({ letters }, kind) => {
    for (const letter of letters + letters.toLowerCase()) kindOf[letter.charCodeAt(0)] = kind;
  });
  const cells = new Uint32Array(width * height);
  let row = 0;
  for (const { text, number, indent } of lines) {
    if (row === height) throw new InputError(`line ${number}: The grid goes on past its height of ${height}.`);
    if (text.length !== width) {
      throw new InputError(`line ${number}: The row has ${counted(text.length, 'cell')}, but the width is ${width}.`);
    }
    for (let column = 0; column < width; column++) {
      const kind = kindOf[text.charCodeAt(column)] ?? -1;
      if (kind < 0) {
        const known = [...CELL_KINDS.map(({ letters }) => letters).join('')].join(' ');
        const place = `line ${number}, column ${indent + column + 1}`;
        throw new InputError(`${place}: ${JSON.stringify(text[column])} is not one of the cells ${known}.`);
      }
      cells[row * width + column] = kind;
    }
    row++;
  }
  if (row < height) throw new InputError(`The grid has ${counted(row, 'row')}, but the height is ${height}.`);
  return cells;
}

/** Reads a grid of the Moving AI benchmarks as one layer of built-in tiles. */
export function readMovingAi({ path, text }: MapFile, context: ImportContext): MapContent {
  const lines = filledLines(text);
  const { width, height } = readHeader(lines);
  const cells = readGrid(lines, width, height);
  for (let i = 0; i < cells.length; i++) cells[i] = makeTile(TILESET_ID, cells[i]);

  const tileset = builtInTileset(context.images);
  const range = { left: 0, top: 0, right: width, bottom: height };
  const layer = { ...newTileLayer(1, 'Map'), cells: gridFromBlocks([{ range, cells }]) };
  return { tilesets: [tileset], scenes: [{ ...newScene(1, stemOf(path), width, height), layers: [layer] }] };
}

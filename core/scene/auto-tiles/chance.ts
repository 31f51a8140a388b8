// What makes a rule apply to only some of the cells that its pattern fits.
import { randomAt } from '../../random.ts';
import type { Modulo, Noise, TileRule } from './tile-rules.ts';

/**
 * A whole number below `count` for a cell. It is the number that LDtk rolls, so an imported level keeps its random
 * tiles when it is drawn again. The products must lose their low bits as they do there: do not use `Math.imul`.
 */
export function rollAt(seed: number, column: number, row: number, count: number): number {
  const sum = seed + column * 374_761_393 + row * 668_265_263;
  const mixed = (sum ^ (sum >> 13)) * 1_274_126_177;
  return (mixed ^ (mixed >> 16)) % count;
}

function fitsModulo({ columns, rows, firstColumn, firstRow, stagger }: Modulo, column: number, row: number): boolean {
  const columnShift = stagger === 'rows' ? Math.floor(row / rows) & 1 : -firstColumn;
  const rowShift = stagger === 'columns' ? Math.floor(column / columns) & 1 : -firstRow;
  return (column + columnShift) % columns === 0 && (row + rowShift) % rows === 0;
}

const ease = (share: number) => share * share * share * (share * (6 * share - 15) + 10);
const blend = (from: number, to: number, share: number) => from + (to - from) * share;

/** The height at x, y of a random slope through a corner of the noise's grid. */
function slopeAt(seed: number, cornerX: number, cornerY: number, x: number, y: number): number {
  const bits = randomAt(seed, cornerX, cornerY) * 2 ** 32;
  return ((bits & 0xffff) - 0x7fff) * (x - cornerX) + ((bits >>> 16) - 0x7fff) * (y - cornerY);
}

/** Perlin noise. Only its sign is used. */
function noiseAt({ seed, scale, octaves }: Noise, layerSeed: number, column: number, row: number): number {
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const own = layerSeed + seed + octave;
    const [x, y] = [(column + 0.5) * scale * 2 ** octave, (row + 0.5) * scale * 2 ** octave];
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const across = ease(x - left);
    const upper = blend(slopeAt(own, left, top, x, y), slopeAt(own, left + 1, top, x, y), across);
    const lower = blend(slopeAt(own, left, top + 1, x, y), slopeAt(own, left + 1, top + 1, x, y), across);
    sum += blend(upper, lower, ease(y - top)) / 2 ** octave;
  }
  return sum;
}

/** Whether the rule's modulo, chance and noise all allow this cell. */
export function isAllowedAt({ id, modulo, chance, noise }: TileRule, seed: number, column: number, row: number) {
  if (modulo && !fitsModulo(modulo, column, row)) return false;
  if (chance < 1 && rollAt(seed + id, column, row, 100) >= chance * 100) return false;
  return !noise || noiseAt(noise, seed, column, row) >= 0;
}

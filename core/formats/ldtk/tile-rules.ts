// Reads the auto-layer rules of one of LDtk's layer definitions.
import { InputError } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import {
  type CellTest,
  newTileRule,
  newTileRuleGroup,
  type TileBlock,
  type TileRule,
  type TileRuleGroup,
} from '../../scene/auto-tiles/tile-rules.ts';
import { enforceLimit, LIMITS } from '../../scene/limits.ts';
import { withFields } from '../../scene/sharing.ts';
import { sheetPosition, type Tile, tileIdOf } from '../../scene/tile.ts';
import { Fields, numberFrom, wrongValue } from '../syntax/fields.ts';
import { within } from '../text.ts';
import type { Palette } from './palette.ts';
import { listOf, shareOf, wholeNumbersIn } from './records.ts';
import { type Sheet, tileNumbered } from './tilesets.ts';

/** In a pattern, this stands for any value. A smaller multiple of `GROUP_STEP` stands for a group of values. */
const ANY_VALUE = 1_000_001;
const GROUP_STEP = 1000;
const LEAST_NOISE_SCALE = 0.001;
const STAGGERS = new Map([
  ['horizontal', 'rows'],
  ['vertical', 'columns'],
] as const);

export interface RuleContext {
  palette: Palette;
  sheet: Sheet;
  /** The layer's tile pivot, in map units. LDtk adds it to the place of every stamp. */
  stampShift: Point;
  hasBiomes: boolean;
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
const int32 = (fields: Fields, name: string, fallback = 0) => fields.integer(name, -Infinity, fallback) | 0;

function distance(fields: Fields, name: string, shift = 0): number {
  const value = fields.integer(name, -Infinity, 0) + shift;
  enforceLimit('ruleOffset', Math.abs(value));
  return value;
}

function readPattern(fields: Fields, palette: Palette): CellTest[][] {
  const size = fields.integer('size', 1);
  enforceLimit('rulePattern', size);
  const codes = listOf(fields, 'pattern').map((code) => numberFrom(code) ?? Number.NaN);
  if (size % 2 === 0 || codes.length !== size * size || !codes.every(Number.isInteger)) {
    throw wrongValue('pattern', `${size} x ${size} whole numbers round a middle`, fields.peek('pattern'));
  }
  const choiceOf = (code: number) => {
    if (code === ANY_VALUE) return '*';
    if (code < GROUP_STEP) return `${palette.idOf(code)}` as const;
    return `@${palette.groupName(Math.floor(code / GROUP_STEP) - 1)}` as const;
  };
  const tests = codes.map((code): CellTest => (code > 0 ? choiceOf(code) : code < 0 ? `!${choiceOf(-code)}` : ''));
  return Array.from({ length: size }, (_, row) => tests.slice(row * size, (row + 1) * size));
}

/** The tiles, laid out as they are on their sheet. */
function blockOf(tiles: readonly Tile[]): TileBlock {
  const places = tiles.map((tile) => ({ tile, ...sheetPosition(tileIdOf(tile)) }));
  const [columns, rows] = (['column', 'row'] as const).map((axis) => {
    const sorted = places.map((place) => place[axis]).sort((a, b) => a - b);
    const length = sorted[sorted.length - 1] - sorted[0] + 1;
    enforceLimit('ruleStamp', length);
    return { first: sorted[0], length };
  });
  const block = Array.from(rows, () => Array.from(columns, () => 0));
  for (const { tile, column, row } of places) block[row - rows.first][column - columns.first] = tile;
  return block;
}

/** Before version 1.5, a rule had one list: the tiles of its only stamp, or those to pick from. */
function readBlocks(fields: Fields, sheet: Sheet, isStamp: boolean): TileBlock[] {
  const name = fields.has('tileRectsIds') ? 'tileRectsIds' : 'tileIds';
  const list = listOf(fields, name);
  const choices = name === 'tileIds' && isStamp ? [list] : list.map((each) => (Array.isArray(each) ? each : [each]));
  return choices
    .filter(({ length }) => length)
    .map((numbers) => blockOf(wholeNumbersIn(numbers, name).map((number) => tileNumbered(sheet, number))));
}

function readModulo(fields: Fields): TileRule['modulo'] {
  const [columns, rows] = ['xModulo', 'yModulo'].map((name) => Math.max(1, int32(fields, name, 1)));
  if (columns === 1 && rows === 1) return undefined;
  const [, stagger] = [...STAGGERS].find(([word]) => word === fields.text('checker').toLowerCase()) ?? [];
  const first = { firstColumn: int32(fields, 'xOffset'), firstRow: int32(fields, 'yOffset') };
  return { columns, rows, ...first, ...(stagger && { stagger }) };
}

function readNoise(fields: Fields): TileRule['noise'] {
  if (!fields.flag('perlinActive')) return undefined;
  return {
    seed: int32(fields, 'perlinSeed'),
    scale: clamp(fields.number('perlinScale', 0.2), LEAST_NOISE_SCALE, LIMITS.sceneTiles.most),
    octaves: clamp(int32(fields, 'perlinOctaves', 2), 1, LIMITS.noiseOctaves.most),
  };
}

function readJitter(fields: Fields): TileRule['jitter'] {
  const [[left, right], [top, bottom]] = ['X', 'Y'].map((axis) =>
    ['Min', 'Max'].map((end) => distance(fields, `tileRandom${axis}${end}`)).sort((a, b) => a - b),
  );
  return left || right || top || bottom ? { left, top, right, bottom } : undefined;
}

function readOutside(fields: Fields, palette: Palette): TileRule['outside'] {
  if (!fields.has('outOfBoundsValue')) return undefined;
  const value = fields.integer('outOfBoundsValue', 0);
  return value ? palette.idOf(value) : 'empty';
}

function readRule(fields: Fields, { palette, sheet, stampShift }: RuleContext): TileRule {
  const isStamp = fields.text('tileMode').toLowerCase() === 'stamp';
  const shift = isStamp ? stampShift : { x: 0, y: 0 };
  return withFields(newTileRule(fields.integer('uid', 0) >>> 0), {
    active: fields.flag('active', true),
    pattern: readPattern(fields, palette),
    outside: readOutside(fields, palette),
    flipX: fields.flag('flipX'),
    flipY: fields.flag('flipY'),
    chance: shareOf(fields, 'chance', 1),
    modulo: readModulo(fields),
    noise: readNoise(fields),
    stops: fields.flag('breakOnMatch'),
    blocks: readBlocks(fields, sheet, isStamp),
    pivot: { x: shareOf(fields, 'pivotX', 0), y: shareOf(fields, 'pivotY', 0) },
    offset: { x: distance(fields, 'tileXOffset', shift.x), y: distance(fields, 'tileYOffset', shift.y) },
    jitter: readJitter(fields),
    opacity: shareOf(fields, 'alpha', 1),
  });
}

function readGroup(fields: Fields, context: RuleContext): TileRuleGroup {
  const rules = fields
    .children('rules')
    .map((record, index) => within(`rule ${index + 1}`, () => readRule(new Fields(record), context)));
  const optional = fields.flag('isOptional');
  return {
    ...newTileRuleGroup(fields.integer('uid', 0) >>> 0, fields.text('name'), rules),
    // LDtk applies an optional group wherever a level turns it on, even if it is not active.
    active: optional || fields.flag('active', true),
    optional,
    biomes: context.hasBiomes ? listOf(fields, 'requiredBiomeValues').map(String) : [],
    needsAllBiomes: fields.number('biomeRequirementMode', 0) === 1,
  };
}

export function readRuleGroups(definition: Fields, context: RuleContext): TileRuleGroup[] {
  const groups = definition
    .children('autoRuleGroups')
    .map((record, index) => within(`group ${index + 1}`, () => readGroup(new Fields(record), context)));
  for (const list of [groups, groups.flatMap(({ rules }) => rules)]) {
    if (new Set(list.map(({ id }) => id)).size < list.length) throw new InputError('Two of them have the same "uid".');
  }
  return groups;
}

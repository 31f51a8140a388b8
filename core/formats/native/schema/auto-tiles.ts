import * as z from 'zod';
import type { Box } from '../../../geometry/box.ts';
import type { Point } from '../../../geometry/point.ts';
import type {
  AutoTiles,
  CellTest,
  Modulo,
  Noise,
  TileRule,
  TileRuleGroup,
  TileRuleSet,
} from '../../../scene/auto-tiles/tile-rules.ts';
import { LIMITS } from '../../../scene/limits.ts';
import { MAX_TILE_ID, MAX_TILESET_ID } from '../../../scene/tile.ts';
import type { PixelRect, ValueInfo } from '../../../scene/tilesets.ts';
import { beyond, color, fields, flag, id, list, tileSize, usually } from './fields.ts';
import { tile } from './tiles.ts';

export const tilesetId = z.int().min(1).max(MAX_TILESET_ID);
const share = z.number().min(0).max(1);
const distance = z
  .number()
  .min(-LIMITS.ruleOffset.most, beyond('ruleOffset'))
  .max(LIMITS.ruleOffset.most, beyond('ruleOffset'));
const wholeDistance = distance.int();

const isCellTest = /^(!?(\*|0|[1-9]\d{0,6}|@.+))?$/s;
// The expression accepts what the type does.
const cellTest = z
  .string()
  .regex(isCellTest, 'expected a test such as "", "3", "!3", "*" or "@Walls"') as z.ZodType<CellTest>;

const pattern = z
  .array(z.array(cellTest))
  .max(LIMITS.rulePattern.most, beyond('rulePattern'))
  .refine(
    (rows) => rows.length % 2 === 1 && rows.every(({ length }) => length === rows.length),
    'expected a square with an odd number of rows',
  );

const tileOrGap = z.codec(z.union([z.literal('.'), tile]), z.number(), {
  decode: (cell) => (cell === '.' ? 0 : cell),
  encode: (cell) => cell || '.',
});

const block = z
  .array(z.array(tileOrGap).max(LIMITS.ruleStamp.most, beyond('ruleStamp')))
  .max(LIMITS.ruleStamp.most, beyond('ruleStamp'))
  .refine(
    (rows) => rows[0]?.length > 0 && rows.every(({ length }) => length === rows[0].length),
    'expected rows of tiles that are all as long',
  );

const modulo = fields<Modulo>({
  columns: usually(z.int32().min(1), 1),
  rows: usually(z.int32().min(1), 1),
  firstColumn: usually(z.int32(), 0),
  firstRow: usually(z.int32(), 0),
  stagger: z.enum(['rows', 'columns']).optional(),
});

const noise = fields<Noise>({
  seed: z.int32(),
  scale: z.number().positive().max(LIMITS.sceneTiles.most),
  octaves: z.int().min(1).max(LIMITS.noiseOctaves.most, beyond('noiseOctaves')),
});

const jitter = fields<Box>({
  left: wholeDistance,
  top: wholeDistance,
  right: wholeDistance,
  bottom: wholeDistance,
}).refine(({ left, top, right, bottom }) => left <= right && top <= bottom, 'expected the least before the most');

const tileRule = fields<TileRule>({
  id,
  active: flag(true),
  pattern,
  outside: z.union([z.int().min(0).max(MAX_TILE_ID), z.enum(['empty', 'nearest'])]).optional(),
  flipX: flag(false),
  flipY: flag(false),
  chance: usually(share, 1),
  modulo: modulo.optional(),
  noise: noise.optional(),
  stops: flag(true),
  blocks: list(block),
  pivot: usually(fields<Point>({ x: share, y: share }), { x: 0, y: 0 }),
  offset: usually(fields<Point>({ x: distance, y: distance }), { x: 0, y: 0 }),
  jitter: jitter.optional(),
  opacity: usually(share, 1),
});

const tileRuleGroup = fields<TileRuleGroup>({
  id,
  name: z.string(),
  active: flag(true),
  optional: flag(false),
  biomes: list(z.string()),
  needsAllBiomes: flag(false),
  rules: list(tileRule),
});

export const tileRuleSet = fields<TileRuleSet>({
  id,
  name: z.string(),
  values: tilesetId,
  tileBox: fields<PixelRect>({ x: distance, y: distance, width: tileSize, height: tileSize }).optional(),
  opaqueTiles: z.array(tile).optional(),
  groups: list(tileRuleGroup),
});

export const valueInfo = fields<ValueInfo>({ color, group: z.string().min(1).optional() });

export const autoTiles = fields<AutoTiles>({
  ruleSet: id,
  source: id,
  seed: usually(z.int32(), 0),
  optionalGroups: list(id),
  biomes: list(z.string()),
  tileset: tilesetId.optional(),
  mask: id.optional(),
  stale: z.boolean().optional(),
}).meta({ id: 'AutoTiles' });

// The model of auto-tiling. A designer paints values on a value layer, and tile rules draw a rule layer from them.
import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Tile } from '../tile.ts';
import type { PixelRect } from '../tilesets.ts';

/** One value by its tile id, `*` for any value, or `@` and the name of a group of values. */
export type ValueChoice = `${number}` | '*' | `@${string}`;

/** What one cell of a pattern asks for. `!` means "not", so `!*` is an empty cell. The empty text asks nothing. */
export type CellTest = '' | ValueChoice | `!${ValueChoice}`;

/** Rows of tiles, where 0 is a gap. A single tile is one row of one. */
export type TileBlock = Tile[][];

/** Limits a rule to every few columns and rows. */
export interface Modulo {
  columns: number;
  rows: number;
  firstColumn: number;
  firstRow: number;
  /** Shifts every second of its rows or columns by one cell, as bricks lie. */
  stagger?: 'rows' | 'columns';
}

/** Limits a rule to patches that cover about half of the map. */
export interface Noise {
  seed: number;
  /** Waves of noise a cell. A smaller scale gives larger patches. */
  scale: number;
  /** Each further one makes the patches' edges rougher. */
  octaves: number;
}

export interface TileRule {
  /** Unique in its rule set. It also seeds the rule's random choices. */
  id: number;
  active: boolean;
  /** A square with an odd side, row by row. The cell that the rule draws on is its middle. */
  pattern: CellTest[][];
  /** What cells past the scene's edge hold: a value's tile id, none, or that of the nearest cell. If unset, they fail. */
  outside?: number | 'empty' | 'nearest';
  /** Whether the mirrored pattern matches too, and then draws mirrored. */
  flipX: boolean;
  flipY: boolean;
  /** From 0 to 1, in whole per cent. */
  chance: number;
  modulo?: Modulo;
  noise?: Noise;
  /** Whether a match keeps later rules from the cell. If not, their tiles lie beneath this rule's. */
  stops: boolean;
  /** It draws one of these, picked at random. With none, the rule does nothing. */
  blocks: TileBlock[];
  /** The part of a block that lies on the cell, from 0, 0 for its top left tile to 1, 1 for its bottom right. */
  pivot: Point;
  /** In map units. */
  offset: Point;
  /** The range of a further, random offset, in whole map units. */
  jitter?: Box;
  opacity: number;
}

export interface TileRuleGroup {
  id: number;
  name: string;
  active: boolean;
  /** It applies only on layers that list it in `AutoTiles.optionalGroups`. */
  optional: boolean;
  /** If there are any, it applies only on layers that have one of them, or all of them with `needsAllBiomes`. */
  biomes: string[];
  needsAllBiomes: boolean;
  /** Earlier rules are tried first, and draw on top. */
  rules: TileRule[];
}

/** The rules of one kind of rule layer. All scenes share it. */
export interface TileRuleSet {
  id: number;
  name: string;
  /** The id of the tileset that holds the values which the patterns ask for. */
  values: number;
  /** Earlier groups are tried first, and draw on top. */
  groups: TileRuleGroup[];
  /** Tiles with no clear pixel. A rule that draws one in place stops later rules, whose tiles would not be seen. */
  opaqueTiles?: Tile[];
  /** Where a tile lies in its cell, if it is not of the cell's size. */
  tileBox?: PixelRect;
}

/**
 * Makes a layer a rule layer: all that it holds is drawn by rules, and is not edited by hand. It is a tile layer, or a
 * group of layers where tiles lie on each other, are translucent or lie off the grid.
 */
export interface AutoTiles {
  ruleSet: number;
  /** The id of the value layer that it reads. */
  source: number;
  seed: number;
  /** The ids of the optional groups that are on here. */
  optionalGroups: number[];
  biomes: string[];
  /** Draws the same tile ids from this tileset, such as a winter sheet. */
  tileset?: number;
  /** The id of a tile layer. Rules leave out the cells where it has a tile. */
  mask?: number;
  /** A merge of single files has left the tiles out of date. Reading the project draws them again. */
  stale?: boolean;
}

/** What one cell of a pattern asks for, in parts. */
export function splitTest(test: Exclude<CellTest, ''>): { choice: ValueChoice; negated: boolean } {
  const negated = test.startsWith('!');
  // Without its "!", a test is a choice.
  return { choice: (negated ? test.slice(1) : test) as ValueChoice, negated };
}

/** A rule that draws everywhere, once it has a block. */
export function newTileRule(id: number, fields: Partial<TileRule> = {}): TileRule {
  return {
    id,
    active: true,
    pattern: [['']],
    flipX: false,
    flipY: false,
    chance: 1,
    stops: true,
    blocks: [],
    pivot: { x: 0, y: 0 },
    offset: { x: 0, y: 0 },
    opacity: 1,
    ...fields,
  };
}

export function newTileRuleGroup(id: number, name: string, rules: TileRule[] = []): TileRuleGroup {
  return { id, name, active: true, optional: false, biomes: [], needsAllBiomes: false, rules };
}

export function newAutoTiles(ruleSet: number, source: number, seed = 0): AutoTiles {
  return { ruleSet, source, seed, optionalGroups: [], biomes: [] };
}

export function groupApplies(group: TileRuleGroup, { optionalGroups, biomes }: AutoTiles): boolean {
  if (!group.active) return false;
  if (!group.biomes.length) return !group.optional || optionalGroups.includes(group.id);
  const isHere = (biome: string) => biomes.includes(biome);
  return group.needsAllBiomes ? group.biomes.every(isHere) : group.biomes.some(isHere);
}

/** The rules that draw on a layer, in the order that they are tried. */
export function appliedRules({ groups }: TileRuleSet, settings: AutoTiles): TileRule[] {
  return groups
    .filter((group) => groupApplies(group, settings))
    .flatMap(({ rules }) => rules.filter(({ active, blocks }) => active && blocks.length));
}

// Shorthand for a sample's values and the rules that draw from them.
import {
  type CellTest,
  newAutoTiles,
  newTileRule,
  newTileRuleGroup,
  type TileRule,
  type TileRuleSet,
} from '../../core/scene/auto-tiles/tile-rules.ts';
import { newTileLayer } from '../../core/scene/defaults.ts';
import type { Layer } from '../../core/scene/layers.ts';
import { tileIdOf } from '../../core/scene/tile.ts';
import { Picture } from './art/picture.ts';
import type { Canvas } from './scene-parts.ts';
import { Sheet, type Stamp } from './sheet.ts';

/** A value set, filled swatch by swatch. */
export class ValueSheet extends Sheet {
  constructor(id: number, name: string) {
    super(id, name, 4);
  }

  addValue(name: string, color: string): Stamp {
    const stamp = this.add(new Picture().fill(color), { className: name });
    this.tileset.values = { ...this.tileset.values, [tileIdOf(stamp[0][0])]: { color } };
    return stamp;
  }

  /** It is hidden, since only what the rules draw from it should show. */
  layerOf(id: number, painted: Canvas): Layer {
    return { ...painted.toLayer(id, this.tileset.name), values: this.tileset.id, visible: false };
  }
}

const COMPASS = [
  ['nw', 'n', 'ne'],
  ['w', 'here', 'e'],
  ['sw', 's', 'se'],
];

export const is = ([[value]]: Stamp) => `${tileIdOf(value)}` as const;
export const isNot = (value: Stamp) => `!${is(value)}` as const;

export type RuleParts = Partial<TileRule>;

/** `tests` are by the points of the compass, and `here`. The rule draws one of the stamps. */
export function rule(tests: Record<string, CellTest>, ...blocks: Stamp[]): RuleParts {
  const isLocal = Object.keys(tests).every((place) => place === 'here');
  return {
    pattern: isLocal ? [[tests.here ?? '']] : COMPASS.map((row) => row.map((place) => tests[place] ?? '')),
    blocks,
  };
}

/** Every choice among the four sides, such as "ne", from all of them to none. */
export const SIDE_SETS = Array.from({ length: 16 }, (_, bits) =>
  [...'nesw'].filter((_, side) => bits & (1 << side)).join(''),
).sort((a, b) => b.length - a.length);

/** The same test for each of the places. */
export const onEach = (places: Iterable<string>, test: CellTest) =>
  Object.fromEntries([...places].map((place) => [place, test]));

export function ruleSet(
  id: number,
  name: string,
  values: ValueSheet,
  groups: Record<string, RuleParts[]>,
): TileRuleSet {
  const numbered = Object.entries(groups).map(([groupName, rules], group) =>
    newTileRuleGroup(
      group + 1,
      groupName,
      rules.map((parts, index) => newTileRule(100 * (group + 1) + index, parts)),
    ),
  );
  return { id, name, values: values.tileset.id, groups: numbered };
}

/** It is drawn when the project is bundled. */
export function ruleLayer(id: number, rules: TileRuleSet, sourceId: number): Layer {
  return { ...newTileLayer(id, rules.name), autoTiles: newAutoTiles(rules.id, sourceId) };
}

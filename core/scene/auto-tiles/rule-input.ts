import type { CellGrid, CellRange } from '../cells.ts';
import { cellsInScene } from '../edits/tiles.ts';
import { layersOfKind } from '../layers.ts';
import type { Size } from '../objects.ts';
import { cellSizeOf } from '../placement.ts';
import type { Project, Scene } from '../project.ts';
import type { Tile } from '../tile.ts';
import type { PixelRect, ValueInfo } from '../tilesets.ts';
import { type AutoTiles, appliedRules, type TileRule } from './tile-rules.ts';

/** All that a rule layer's tiles depend on besides painted cells. A change to it may show anywhere. */
export interface RuleSetup {
  rules: TileRule[];
  /** The id of the values' tileset. */
  valueSet: number;
  /** The group of each value, or '', by its tile id. */
  valueGroups: Record<number, string>;
  opaqueTiles: readonly Tile[];
  seed: number;
  tileset: number | undefined;
  /** The cells of the value layer that lie in the scene. */
  inside: CellRange;
  cell: Size;
  tileBox: PixelRect;
}

export interface RuleInput {
  setup: RuleSetup;
  values: CellGrid;
  mask: CellGrid;
}

const NO_CELLS: CellGrid = {};

function groupsOf(values: Record<number, ValueInfo>): Record<number, string> {
  return Object.fromEntries(Object.entries(values).map(([id, { group = '' }]) => [id, group]));
}

/** Undefined if the rule set, its values or the value layer is gone. The layer then keeps the tiles that it has. */
export function ruleInputOf(project: Project, scene: Scene, settings: AutoTiles): RuleInput | undefined {
  const ruleSet = project.tileRuleSets?.find(({ id }) => id === settings.ruleSet);
  const values = project.tilesets.find(({ id }) => id === ruleSet?.values)?.values;
  const layers = layersOfKind(scene.layers, 'tiles');
  const [source, mask] = [settings.source, settings.mask].map((id) => layers.find(({ layer }) => layer.id === id));
  if (!ruleSet || !values || !source) return undefined;
  const cell = cellSizeOf(scene, source.layer);
  const setup = {
    rules: appliedRules(ruleSet, settings),
    valueSet: ruleSet.values,
    valueGroups: groupsOf(values),
    opaqueTiles: ruleSet.opaqueTiles ?? [],
    seed: settings.seed,
    tileset: settings.tileset,
    inside: cellsInScene(scene, source),
    cell,
    tileBox: ruleSet.tileBox ?? { x: 0, y: 0, ...cell },
  };
  return { setup, values: source.layer.cells, mask: mask?.layer.cells ?? NO_CELLS };
}

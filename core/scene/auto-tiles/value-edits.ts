// Edits of a value that must reach the cells and the rules that use it.

import { withChunks } from '../cells.ts';
import { changeEveryScene } from '../edits/scenes.ts';
import { changeTileset } from '../edits/tilesets.ts';
import { layersOfKind, mapLayers } from '../layers.ts';
import { mapCovered, piecesOf } from '../pieces/piece.ts';
import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { type Tile, tileIdOf, tilesetIdOf, withoutFlips } from '../tile.ts';
import { mapTileRules } from './references.ts';
import { mapTests, rulesOf } from './rule-edits.ts';
import type { CellTest, TileRuleSet } from './tile-rules.ts';
import { valueGroupsOf, valuesOf, withValueGroup } from './values.ts';

function changeReaders(project: Project, valueSetId: number, change: (ruleSet: TileRuleSet) => TileRuleSet): Project {
  const { tileRuleSets: all } = project;
  return withFields(project, {
    tileRuleSets: all && mapShared(all, (ruleSet) => (ruleSet.values === valueSetId ? change(ruleSet) : ruleSet)),
  });
}

/** What `removeValue` would take with it. */
export function valueUses(project: Project, value: Tile): { cells: number; rules: number } {
  const { scenes, tileRuleSets = [] } = project;
  let cells = 0;
  for (const { layer } of [...scenes, ...piecesOf(project)].flatMap(({ layers }) => layersOfKind(layers, 'tiles'))) {
    for (const chunk of Object.values(layer.cells)) for (const tile of chunk) if (withoutFlips(tile) === value) cells++;
  }
  const rules = tileRuleSets.filter(({ values }) => values === tilesetIdOf(value)).flatMap(rulesOf);
  return { cells, rules: rules.filter(({ pattern }) => pattern.flat().includes(`${tileIdOf(value)}`)).length };
}

function withoutCells(scene: Scene, value: Tile): Scene {
  const holds = (tile: Tile) => withoutFlips(tile) === value;
  const layers = mapLayers(scene.layers, (layer) => {
    if (layer.kind !== 'tiles') return layer;
    const touched = Object.entries(layer.cells).filter(([, chunk]) => chunk.some(holds));
    const erased = touched.map(([key, chunk]) => [key, chunk.map((tile) => (holds(tile) ? 0 : tile))] as const);
    return withFields(layer, { cells: withChunks(layer.cells, new Map(erased)) });
  });
  return withFields(
    mapCovered(scene, 'tiles', (tile) => (holds(tile) ? 0 : tile)),
    { layers },
  );
}

/** Its cells are erased, and the rules that ask for it go. */
export function removeValue(project: Project, value: Tile): Project {
  const [valueSetId, id] = [tilesetIdOf(value), tileIdOf(value)];
  const without = <T>({ [id]: _, ...rest }: Record<number, T>) => rest;
  const unlisted = changeTileset(project, valueSetId, (valueSet) => ({
    ...valueSet,
    tiles: without(valueSet.tiles),
    values: without(valueSet.values ?? {}),
  }));
  const erased = changeEveryScene(unlisted, (scene) => withoutCells(scene, value));
  return changeReaders(erased, valueSetId, (ruleSet) =>
    mapTileRules(
      mapTests(ruleSet, (test) => (test === `${id}` ? null : test === `!${id}` ? '' : test)),
      (rule) => (rule.outside === id ? { ...rule, outside: 'empty' } : rule),
    ),
  );
}

/** Patterns follow. Given another group's name, it joins that group. */
export function renameValueGroup(project: Project, valueSetId: number, from: string, to: string): Project {
  const renamed = changeTileset(project, valueSetId, (valueSet) =>
    valuesOf(valueSet).reduce(
      (each, { id, group }) => (group === from ? withValueGroup(each, id, to) : each),
      valueSet,
    ),
  );
  const follow = (test: CellTest): CellTest =>
    test === `@${from}` ? `@${to}` : test === `!@${from}` ? `!@${to}` : test;
  return changeReaders(renamed, valueSetId, (ruleSet) => mapTests(ruleSet, follow));
}

/** The empty text is no group. Where a group's only value gets a new name for it, that renames the group. */
export function setValueGroup(project: Project, value: Tile, group: string): Project {
  const valueSet = project.tilesets.find(({ id }) => id === tilesetIdOf(value));
  if (!valueSet) return project;
  const former = valueSet.values?.[tileIdOf(value)]?.group;
  const changed = withValueGroup(valueSet, tileIdOf(value), group);
  const isRename =
    former && group && !valueGroupsOf(changed).includes(former) && !valueGroupsOf(valueSet).includes(group);
  return isRename
    ? renameValueGroup(project, valueSet.id, former, group)
    : changeTileset(project, valueSet.id, () => changed);
}

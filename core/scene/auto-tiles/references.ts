// What auto-tiling refers to by id: tilesets, layers and rule sets.
import { type Layer, mapLayers } from '../layers.ts';
import type { Project, Scene } from '../project.ts';
import { mapOrDrop, mapShared, withFields } from '../sharing.ts';
import { inTileset, type Tile, tilesetIdOf } from '../tile.ts';
import type { TileRule, TileRuleSet } from './tile-rules.ts';

type Ids = ReadonlyMap<number | string, number>;

export function mapTileRules(ruleSet: TileRuleSet, change: (rule: TileRule) => TileRule): TileRuleSet {
  const groups = mapShared(ruleSet.groups, (group) => withFields(group, { rules: mapShared(group.rules, change) }));
  return withFields(ruleSet, { groups });
}

/** A tile that changes to 0 is left out, and so is a block with none left. */
export function mapRuleTiles(ruleSet: TileRuleSet, change: (tile: Tile) => Tile): TileRuleSet {
  const inRule = (rule: TileRule) => {
    const blocks = mapOrDrop(rule.blocks, (block) => {
      const changed = mapShared(block, (row) => mapShared(row, (tile) => tile && change(tile)));
      return changed.flat().some(Boolean) ? changed : null;
    });
    return withFields(rule, { blocks });
  };
  const opaqueTiles = ruleSet.opaqueTiles && mapOrDrop(ruleSet.opaqueTiles, (tile) => change(tile) || null);
  return withFields(mapTileRules(ruleSet, inRule), { opaqueTiles });
}

/** Those that it reads values from or draws with. */
export function tilesetIdsOfRules({ values, groups }: TileRuleSet): Set<number> {
  const tiles = groups.flatMap(({ rules }) => rules.flatMap(({ blocks }) => blocks.flat(2)));
  return new Set([values, ...tiles.filter(Boolean).map(tilesetIdOf)]);
}

export function ruleSetsWithTilesetIds(ruleSets: Project['tileRuleSets'], ids: Ids): Project['tileRuleSets'] {
  const follow = (ruleSet: TileRuleSet) =>
    withFields(
      mapRuleTiles(ruleSet, (tile) => inTileset(tile, ids.get(tilesetIdOf(tile)))),
      { values: ids.get(ruleSet.values) ?? ruleSet.values },
    );
  return ruleSets && mapShared(ruleSets, follow);
}

/** Leads the layer's settings to other tilesets. An id that changes to undefined is dropped. */
export function followTilesets(layer: Layer, change: (id: number) => number | undefined): Layer {
  const { autoTiles } = layer;
  const own = layer.kind === 'tiles' && layer.values ? withFields(layer, { values: change(layer.values) }) : layer;
  if (!autoTiles?.tileset) return own;
  return withFields(own, { autoTiles: withFields(autoTiles, { tileset: change(autoTiles.tileset) }) });
}

/** Leads a rule layer to the new ids of the layers that it reads. */
export function followLayers(layer: Layer, ids: Ids): Layer {
  const { autoTiles } = layer;
  if (!autoTiles) return layer;
  const source = ids.get(autoTiles.source) ?? autoTiles.source;
  const mask = autoTiles.mask && (ids.get(autoTiles.mask) ?? autoTiles.mask);
  return withFields(layer, { autoTiles: withFields(autoTiles, { source, mask }) });
}

export function withRuleSetIds(scene: Scene, ids: Ids): Scene {
  const follow = (layer: Layer) => {
    const { autoTiles } = layer;
    const ruleSet = autoTiles && ids.get(autoTiles.ruleSet);
    return ruleSet ? withFields(layer, { autoTiles: withFields(autoTiles, { ruleSet }) }) : layer;
  };
  return ids.size ? withFields(scene, { layers: mapLayers(scene.layers, follow) }) : scene;
}

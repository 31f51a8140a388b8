// Edits of rule sets and of the layers that use them. None of them draws: `retile` does that afterwards.
import { newTileLayer } from '../defaults.ts';
import { addLayer, changeLayer, freeLayerName, newLayerId } from '../edits/layers.ts';
import { changeEveryScene } from '../edits/scenes.ts';
import { layersOfKind, mapLayers, type TileLayer } from '../layers.ts';
import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { tilesetIdOf } from '../tile.ts';
import type { Tileset } from '../tilesets.ts';
import { followTilesets, mapRuleTiles } from './references.ts';
import { ruleLayersOf } from './rule-layers.ts';
import { type AutoTiles, newAutoTiles, type TileRuleSet } from './tile-rules.ts';

export function addRuleSet(project: Project, ruleSet: TileRuleSet): Project {
  return { ...project, tileRuleSets: [...(project.tileRuleSets ?? []), ruleSet] };
}

export function changeRuleSet(project: Project, id: number, change: (ruleSet: TileRuleSet) => TileRuleSet): Project {
  const { tileRuleSets } = project;
  return withFields(project, {
    tileRuleSets: tileRuleSets && mapShared(tileRuleSets, (each) => (each.id === id ? change(each) : each)),
  });
}

/** Its layers keep their tiles, as plain layers. */
export function removeRuleSet(project: Project, id: number): Project {
  const rest = project.tileRuleSets?.filter((each) => each.id !== id);
  const freed = changeEveryScene(project, (scene) =>
    ruleLayersOf(scene.layers)
      .filter(({ autoTiles }) => autoTiles.ruleSet === id)
      .reduce((current, layer) => makePlain(current, layer.id), scene),
  );
  return withFields(freed, { tileRuleSets: rest?.length ? rest : undefined });
}

/** Rules lose the tileset's tiles. If it is a value set, the rule sets that read it go. */
export function rulesWithoutTileset(project: Project, id: number): Project {
  const readers = project.tileRuleSets?.filter(({ values }) => values === id) ?? [];
  const rest = readers.reduce((current, ruleSet) => removeRuleSet(current, ruleSet.id), project);
  const withoutTiles = (ruleSet: TileRuleSet) => mapRuleTiles(ruleSet, (tile) => (tilesetIdOf(tile) === id ? 0 : tile));
  const letGo = (scene: Scene) =>
    withFields(scene, {
      layers: mapLayers(scene.layers, (layer) => followTilesets(layer, (each) => (each === id ? undefined : each))),
    });
  return withFields(changeEveryScene(rest, letGo), {
    tileRuleSets: rest.tileRuleSets && mapShared(rest.tileRuleSets, withoutTiles),
  });
}

/** The layer keeps its tiles, which can then be edited by hand. */
export function makePlain(scene: Scene, layerId: number): Scene {
  return changeLayer(scene, layerId, (layer) => withFields(layer, { autoTiles: undefined }));
}

export function setAutoTiles(scene: Scene, layerId: number, fields: Partial<AutoTiles>): Scene {
  return changeLayer(scene, layerId, (layer) =>
    withFields(layer, { autoTiles: layer.autoTiles && withFields(layer.autoTiles, fields) }),
  );
}

/** The topmost layer on which this value set is painted. */
export function valueLayerOf(scene: Scene, valueSetId: number): TileLayer | undefined {
  return layersOfKind(scene.layers, 'tiles').findLast(({ layer }) => layer.values === valueSetId)?.layer;
}

/** The topmost rule layer that draws this layer's values, or else the layer itself. What is added above that shows. */
export function topLayerOf(scene: Scene, layerId: number): number {
  return ruleLayersOf(scene.layers).findLast(({ autoTiles }) => autoTiles.source === layerId)?.id ?? layerId;
}

/** It lies above the value layer and its other rule layers. The values are hidden, so that a game does not draw them. */
export function addRuleLayer(scene: Scene, ruleSet: TileRuleSet, sourceId: number, id = newLayerId(scene)): Scene {
  // Each scene gets random tiles of its own.
  const autoTiles = newAutoTiles(ruleSet.id, sourceId, scene.id % 10_000);
  const added = addLayer(
    scene,
    { ...newTileLayer(id, freeLayerName(scene, ruleSet.name)), autoTiles },
    topLayerOf(scene, sourceId),
  );
  return changeLayer(added, sourceId, (layer) => withFields(layer, { visible: false }));
}

/** Adds a value layer above `aboveId` or on top, with a rule layer for each of the rule sets that read its values. */
export function addValueLayer(
  scene: Scene,
  valueSet: Tileset,
  ruleSets: readonly TileRuleSet[] = [],
  { id = newLayerId(scene), aboveId }: { id?: number; aboveId?: number } = {},
): Scene {
  const layer = { ...newTileLayer(id, freeLayerName(scene, valueSet.name)), values: valueSet.id };
  return ruleSets
    .filter(({ values }) => values === valueSet.id)
    .reduce((current, ruleSet) => addRuleLayer(current, ruleSet, id), addLayer(scene, layer, aboveId));
}

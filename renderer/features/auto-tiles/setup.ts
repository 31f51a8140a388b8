// Brings auto-tiling to a project or a scene: whatever is missing of a value set, a rule set and their layers.
import { addRuleLayer, addRuleSet, addValueLayer, valueLayerOf } from '../../../core/scene/auto-tiles/edits.ts';
import { ruleLayersOf } from '../../../core/scene/auto-tiles/rule-layers.ts';
import type { TileRuleSet } from '../../../core/scene/auto-tiles/tile-rules.ts';
import { newValueSet } from '../../../core/scene/auto-tiles/values.ts';
import { newLayerId } from '../../../core/scene/edits/layers.ts';
import { freeName } from '../../../core/scene/edits/names.ts';
import { freeTilesetId } from '../../../core/scene/edits/tilesets.ts';
import { newId } from '../../../core/scene/ids.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import {
  chooseLayer,
  currentLayer,
  currentProject,
  currentScene,
  currentTileset,
  type EditorStores,
  editScene,
} from '../../kernel/view/current.ts';
import { ruleView } from './view.ts';

export const valueSetsOf = (editor: EditorStores) => currentProject(editor).tilesets.filter(({ values }) => values);

/** The one in hand, or else one that the scene paints. */
export function likelyValueSet(editor: EditorStores): Tileset | undefined {
  const all = valueSetsOf(editor);
  const isPainted = ({ id }: Tileset) => valueLayerOf(currentScene(editor), id);
  return all.find((each) => each === currentTileset(editor)) ?? all.find(isPainted) ?? all.at(0);
}

/** It is not in the project yet. */
export function proposeValueSet(editor: EditorStores): Tileset {
  const project = currentProject(editor);
  const tileSize = Math.ceil(currentScene(editor).tileWidth);
  return newValueSet(freeTilesetId(project), freeName(project.tilesets, 'Values'), tileSize);
}

/** Adds the value set, or replaces the project's version of it. */
export function putValueSet({ document }: EditorStores, valueSet: Tileset): void {
  document.edit('Add value', (project) => {
    const index = project.tilesets.findIndex(({ id }) => id === valueSet.id);
    return {
      ...project,
      tilesets: index < 0 ? [...project.tilesets, valueSet] : project.tilesets.with(index, valueSet),
    };
  });
}

/** With the layers of the rule sets that read it. Returns its id. */
export function addValuesToScene(
  editor: EditorStores,
  valueSet: Tileset,
  ruleSets = currentProject(editor).tileRuleSets,
) {
  const aboveId = currentLayer(editor)?.layer.id;
  const id = newLayerId(currentScene(editor));
  editScene(editor, 'Add value layer', (scene) => addValueLayer(scene, valueSet, ruleSets, { id, aboveId }));
  chooseLayer(editor, id);
  return id;
}

export function addEmptyRuleSet(editor: EditorStores, valueSet: Tileset, name = 'Auto tiles'): TileRuleSet {
  const all = currentProject(editor).tileRuleSets ?? [];
  const ruleSet = { id: newId(all), name: freeName(all, name), values: valueSet.id, groups: [] };
  editor.document.edit('Add rule set', (project) => addRuleSet(project, ruleSet));
  return ruleSet;
}

/** Adds a rule layer, and first a value layer if the scene has none for it. Call it inside one undo step. */
export function addRulesToScene(editor: EditorStores, ruleSet: TileRuleSet): void {
  const valueSet = valueSetsOf(editor).find(({ id }) => id === ruleSet.values);
  if (!valueSet) return;
  const chosen = currentLayer(editor)?.layer;
  const source =
    chosen?.kind === 'tiles' && chosen.values === valueSet.id
      ? chosen
      : valueLayerOf(currentScene(editor), valueSet.id);
  const sourceId = source?.id ?? addValuesToScene(editor, valueSet, []);
  editScene(editor, 'Add rule layer', (scene) => addRuleLayer(scene, ruleSet, sourceId));
  ruleView(editor).setState({ ruleSetId: ruleSet.id });
}

export function isUsedInScene(editor: EditorStores, { id }: TileRuleSet): boolean {
  return ruleLayersOf(currentScene(editor).layers).some(({ autoTiles }) => autoTiles.ruleSet === id);
}

import { type RuleLayer, ruleLayersOf } from '../../../core/scene/auto-tiles/rule-layers.ts';
import type { TileRule, TileRuleGroup, TileRuleSet } from '../../../core/scene/auto-tiles/tile-rules.ts';
import { currentLayer, currentProject, currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';

export const RULES_PANEL = { id: 'tile-rules', slot: 'dock' } as const;

interface RuleView {
  ruleSetId: number | null;
  groupId: number | null;
  /** With none, the group itself is chosen. */
  ruleId: number | null;
}

export const ruleView = defineViewSlice<RuleView>(
  { ruleSetId: null, groupId: null, ruleId: null },
  { withProject: ['ruleSetId', 'groupId', 'ruleId'] },
);

/** The set that was chosen last, or else one that the scene uses. */
export function currentRuleSet(editor: EditorStores): TileRuleSet | undefined {
  const all = currentProject(editor).tileRuleSets;
  if (!all) return undefined;
  const withId = (wanted?: number | null) => all.find(({ id }) => id === wanted);
  const inScene = () => withId(ruleLayersOf(currentScene(editor).layers).at(-1)?.autoTiles.ruleSet);
  return withId(ruleView(editor).getState().ruleSetId) ?? inScene() ?? all[0];
}

/** What the rule editor shows. An undo may have taken away what was chosen. */
export function currentChoice(editor: EditorStores): { ruleSet?: TileRuleSet; group?: TileRuleGroup; rule?: TileRule } {
  const ruleSet = currentRuleSet(editor);
  const { groupId, ruleId } = ruleView(editor).getState();
  const groups = ruleSet?.groups ?? [];
  const holder = groups.find(({ rules }) => rules.some(({ id }) => id === ruleId));
  const group = holder ?? groups.find(({ id }) => id === groupId) ?? groups.at(0);
  return { ruleSet, group, rule: holder?.rules.find(({ id }) => id === ruleId) };
}

/** The layer of this scene on which the rule editor shows matches: the chosen one if it uses the set. */
export function layerDrawnBy(editor: EditorStores, ruleSet: TileRuleSet): RuleLayer | undefined {
  const layers = ruleLayersOf(currentScene(editor).layers).filter(({ autoTiles }) => autoTiles.ruleSet === ruleSet.id);
  return layers.find((layer) => layer === currentLayer(editor)?.layer) ?? layers.at(-1);
}

/** Choosing a rule layer shows its rules. */
export function followRuleLayer(editor: EditorStores): void {
  editor.view.subscribe(({ layerIds }, before) => {
    const ruleSetId =
      layerIds !== before.layerIds && layerIds.length > 0 && currentLayer(editor)?.layer.autoTiles?.ruleSet;
    if (ruleSetId) ruleView(editor).setState({ ruleSetId });
  });
}

// What the rule editor's buttons and menus do.
import { counted } from '../../../../core/formats/text.ts';
import { addRuleSet, changeRuleSet, removeRuleSet } from '../../../../core/scene/auto-tiles/edits.ts';
import {
  placeGroup,
  placeRule,
  resizedPattern,
  ruleIdMaker,
  setGroupFields,
  setRuleFields,
  stepRule,
  withoutGroup,
  withoutRule,
} from '../../../../core/scene/auto-tiles/rule-edits.ts';
import { ruleLayersOf } from '../../../../core/scene/auto-tiles/rule-layers.ts';
import {
  newTileRule,
  newTileRuleGroup,
  type TileRule,
  type TileRuleGroup,
  type TileRuleSet,
} from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { freeName } from '../../../../core/scene/edits/names.ts';
import { newId } from '../../../../core/scene/ids.ts';
import { tileIdOf, tilesetIdOf } from '../../../../core/scene/tile.ts';
import { askChoice } from '../../../kernel/controls/ask-choice.tsx';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { currentProject, type EditorStores } from '../../../kernel/view/current.ts';
import { tileView } from '../../tiles/index.ts';
import { currentChoice, currentRuleSet, ruleView } from '../view.ts';

/** Of the rule set in the editor. It is refused if a scene would pass a limit by it. */
export function editRules(editor: EditorStores, label: string, change: (ruleSet: TileRuleSet) => TileRuleSet): void {
  const id = currentRuleSet(editor)?.id;
  if (id !== undefined) tryEdit(editor, label, (project) => changeRuleSet(project, id, change));
}

export function editRule(editor: EditorStores, label: string, id: number, fields: Partial<TileRule>): void {
  editRules(editor, label, (ruleSet) => setRuleFields(ruleSet, id, fields));
}

export function editGroup(editor: EditorStores, label: string, id: number, fields: Partial<TileRuleGroup>): void {
  editRules(editor, label, (ruleSet) => setGroupFields(ruleSet, id, fields));
}

export function choose(editor: EditorStores, groupId: number | null, ruleId: number | null = null): void {
  ruleView(editor).setState({ ruleSetId: currentRuleSet(editor)?.id ?? null, groupId, ruleId });
}

/** Before the chosen group, so that its rules are tried first. */
export function addGroup(editor: EditorStores): void {
  const { ruleSet, group } = currentChoice(editor);
  if (!ruleSet) return;
  const added = newTileRuleGroup(ruleIdMaker(ruleSet)(), freeName(ruleSet.groups, 'Group'));
  editRules(editor, 'Add rule group', (each) => placeGroup(each, added, group ? each.groups.indexOf(group) : 0));
  choose(editor, added.id);
}

/** Before the chosen rule. It starts by asking for the value in hand. */
export function addRule(editor: EditorStores): void {
  const { ruleSet, group, rule } = currentChoice(editor);
  if (!ruleSet) return;
  const makeId = ruleIdMaker(ruleSet);
  const held = tileView(editor)
    .getState()
    .stamp?.tiles.find((tile) => tilesetIdOf(tile) === ruleSet.values);
  const pattern = resizedPattern([[held ? `${tileIdOf(held)}` : '*']], 3);
  const added = newTileRule(makeId(), { pattern, outside: 'nearest' });
  const holder = group ?? newTileRuleGroup(makeId(), 'Group');
  editRules(editor, 'Add rule', (each) =>
    placeRule(group ? each : placeGroup(each, holder, 0), added, holder.id, rule ? holder.rules.indexOf(rule) : 0),
  );
  choose(editor, holder.id, added.id);
}

export function duplicateChosen(editor: EditorStores): void {
  const { ruleSet, group, rule } = currentChoice(editor);
  if (!ruleSet || !group) return;
  const makeId = ruleIdMaker(ruleSet);
  const id = makeId();
  if (rule) {
    editRules(editor, 'Duplicate rule', (each) =>
      placeRule(each, { ...rule, id }, group.id, group.rules.indexOf(rule)),
    );
    choose(editor, group.id, id);
    return;
  }
  const rules = group.rules.map((each) => ({ ...each, id: makeId() }));
  const copy = { ...group, id, name: freeName(ruleSet.groups, group.name), rules };
  editRules(editor, 'Duplicate rule group', (each) => placeGroup(each, copy, each.groups.indexOf(group)));
  choose(editor, id);
}

/** Earlier (-1) or later (1). */
export function moveChosen(editor: EditorStores, step: 1 | -1): void {
  const { ruleSet, group, rule } = currentChoice(editor);
  if (!ruleSet || !group) return;
  const index = ruleSet.groups.indexOf(group) + step;
  choose(editor, group.id, rule?.id);
  if (rule) editRules(editor, 'Move rule', (each) => stepRule(each, rule, step));
  else if (ruleSet.groups[index]) editRules(editor, 'Move rule group', (each) => placeGroup(each, group, index));
}

export function deleteChosen(editor: EditorStores): void {
  const { group, rule } = currentChoice(editor);
  if (!group) return;
  if (!rule) {
    editRules(editor, 'Delete rule group', (each) => withoutGroup(each, group.id));
    return;
  }
  const index = group.rules.indexOf(rule);
  editRules(editor, 'Delete rule', (each) => withoutRule(each, rule.id));
  choose(editor, group.id, (group.rules.at(index + 1) ?? group.rules[index - 1])?.id);
}

export function duplicateRuleSet(editor: EditorStores, ruleSet: TileRuleSet): void {
  const all = currentProject(editor).tileRuleSets ?? [];
  const copy = { ...ruleSet, id: newId(all), name: freeName(all, ruleSet.name) };
  editor.document.edit('Duplicate rule set', (project) => addRuleSet(project, copy));
  ruleView(editor).setState({ ruleSetId: copy.id });
}

export async function askAndRemoveRuleSet(editor: Editor, { id, name }: TileRuleSet): Promise<void> {
  const users = currentProject(editor).scenes.filter(({ layers }) =>
    ruleLayersOf(layers).some(({ autoTiles }) => autoTiles.ruleSet === id),
  );
  const message = `It is used in ${counted(users.length, 'scene')}. Its layers keep their tiles, and become plain layers.`;
  if (users.length && !(await askChoice(editor, { title: `Delete "${name}"?`, message, danger: 'Delete' }))) return;
  editor.document.edit('Delete rule set', (project) => removeRuleSet(project, id));
}

import { changeRuleSet } from '../../../../core/scene/auto-tiles/edits.ts';
import { placeGroup, ruleIdMaker } from '../../../../core/scene/auto-tiles/rule-edits.ts';
import { newTileRuleGroup, type ValueChoice } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { newValueId, withValue } from '../../../../core/scene/auto-tiles/values.ts';
import { rulesFromSheet } from '../../../../core/scene/auto-tiles/wizard.ts';
import { freeName } from '../../../../core/scene/edits/names.ts';
import { makeTile } from '../../../../core/scene/tile.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { showPanel } from '../../../kernel/panel.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { bringSwatch, chooseValue, sceneGrid, tilesetPanel, tileView } from '../../tiles/index.ts';
import { choicesOf } from '../choices.ts';
import { likelyTileset } from '../SheetPicker.tsx';
import {
  addEmptyRuleSet,
  addRulesToScene,
  isUsedInScene,
  likelyValueSet,
  proposeValueSet,
  putValueSet,
} from '../setup.ts';
import { currentRuleSet, ruleView } from '../view.ts';
import { terrainColor } from './terrain-color.ts';
import { type WizardAnswer, WizardDialog } from './WizardDialog.tsx';

/** Adds a group of rules for one terrain, with the value, rule set and layers that it needs, as one undo step. */
export async function openWizard(editor: Editor): Promise<void> {
  const given = likelyValueSet(editor) ?? proposeValueSet(editor);
  const ruleSets = currentProject(editor).tileRuleSets?.filter(({ values }) => values === given.id) ?? [];
  const likely = ruleSets.find((each) => each === currentRuleSet(editor)) ?? ruleSets.at(-1);
  const tileset = likelyTileset(editor, likely?.groups.at(0)?.rules.at(0)?.blocks.flat(2).at(0));
  if (!tileset) return;
  const held = tileView(editor).getState().stamp?.tiles.find(Boolean);
  const answer = await editor.dialogs.open<WizardAnswer>((close) => (
    <WizardDialog valueSet={given} {...{ ruleSets, likely, tileset, held, close }} />
  ));
  if (!answer) return;

  const id = newValueId(given);
  const value: ValueChoice = answer.value ?? `${id}`;
  const fields = { className: answer.name.trim(), solid: answer.solid };
  const valueSet = answer.value
    ? given
    : withValue(given, id, await bringSwatch(editor, given, terrainColor(editor, answer)), fields);
  const name = choicesOf(valueSet).find((choice) => choice.value === value)?.label ?? '';
  editor.document.inOneStep('Auto-tile from a sheet', () => {
    if (valueSet !== given) putValueSet(editor, valueSet);
    const ruleSet = ruleSets.find((each) => each.id === answer.ruleSetId) ?? addEmptyRuleSet(editor, valueSet);
    const makeId = ruleIdMaker(ruleSet);
    const rules = rulesFromSheet({ ...answer, value, cell: sceneGrid(currentScene(editor)).cell }, makeId);
    const group = newTileRuleGroup(makeId(), freeName(ruleSet.groups, name), rules);
    editor.document.edit('Add rules', (project) =>
      changeRuleSet(project, ruleSet.id, (each) => placeGroup(each, group, 0)),
    );
    if (!isUsedInScene(editor, ruleSet)) addRulesToScene(editor, ruleSet);
    ruleView(editor).setState({ ruleSetId: ruleSet.id, groupId: group.id, ruleId: null });
  });
  if (!Number.isNaN(Number(value))) chooseValue(editor, makeTile(valueSet.id, Number(value)));
  showPanel(editor, tilesetPanel);
}

import './rules.css';
import { Ellipsis, FolderPlus, Grid3x3, Pencil, Plus } from 'lucide-react';
import { useMemo } from 'react';
import { counted } from '../../../../core/formats/text.ts';
import type { TileRuleSet } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { nameProblem } from '../../../../core/scene/edits/names.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import type { Editor } from '../../../kernel/editor.ts';
import type { PanelEntry } from '../../../kernel/panel.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { EmptyState } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { choicesOf } from '../choices.ts';
import { chosenMatches, finderOf } from '../matches.ts';
import { addRulesToScene, isUsedInScene } from '../setup.ts';
import { currentChoice, RULES_PANEL, ruleView } from '../view.ts';
import { addGroup, addRule, askAndRemoveRuleSet, deleteChosen, duplicateRuleSet, editRules } from './actions.ts';
import { GroupForm } from './GroupForm.tsx';
import { RuleForm } from './RuleForm.tsx';
import { chosenItems, RuleList } from './RuleList.tsx';

/** Counting the matches in a larger scene would hold up each edit. */
const MOST_COUNTED_CELLS = 256 * 256;

function matchSummary(editor: Editor): string {
  const shown = chosenMatches(editor);
  if (!shown) return '';
  const { inside } = shown.input.setup;
  if ((inside.right - inside.left) * (inside.bottom - inside.top) > MOST_COUNTED_CELLS)
    return 'Matches are outlined on the map.';
  const { drawn, stopped } = finderOf(shown)(shown.input, inside);
  const earlier = stopped.length
    ? ` Earlier rules take ${stopped.length.toLocaleString('en-US')}, marked with dots.`
    : '';
  return `Matches ${counted(drawn.length, 'cell')} of this scene.${earlier}`;
}

function MatchNote({ ruleSet }: { ruleSet: TileRuleSet }) {
  const editor = useEditor();
  // It is counted again after each step, and not during a stroke.
  useEditorState(() => [editor.document.getState().revision, currentScene(editor).id, ruleView(editor).getState()]);
  if (isUsedInScene(editor, ruleSet)) return <output className="note">{matchSummary(editor)}</output>;
  const add = () => editor.document.inOneStep('Add rule layer', () => addRulesToScene(editor, ruleSet));
  return (
    <>
      <span className="note">This scene does not use these rules.</span>
      <Button onClick={add}>Add them</Button>
    </>
  );
}

function askToRename(editor: Editor, { id, name }: TileRuleSet) {
  const all = currentProject(editor).tileRuleSets ?? [];
  return editor.dialogs.open((close) => (
    <Dialog title="Rename rule set" onCancel={close}>
      <TextField
        label="Name"
        data-autofocus
        value={name}
        problem={(text) => nameProblem(all, id, text, 'rule set')}
        onCommit={(text) => {
          editRules(editor, 'Rename rule set', (ruleSet) => ({ ...ruleSet, name: text.trim() }));
          close();
        }}
      />
    </Dialog>
  ));
}

function RuleBar({ ruleSet }: { ruleSet: TileRuleSet }) {
  const editor = useEditor();
  const all = useEditorState(() => currentProject(editor).tileRuleSets ?? []);
  const items = () => [
    ...(ruleSet.groups.length ? [...chosenItems(editor), null] : []),
    'layer.addRules',
    { label: 'Rename rule set…', icon: Pencil, run: () => askToRename(editor, ruleSet) },
    { label: 'Duplicate rule set', run: () => duplicateRuleSet(editor, ruleSet) },
    { label: 'Delete rule set', run: () => askAndRemoveRuleSet(editor, ruleSet) },
  ];
  return (
    <div className="rule-bar">
      <SelectField
        label="Rules to edit"
        hideLabel
        value={ruleSet.id}
        options={all.map(({ id, name }) => ({ value: id, label: name }))}
        onCommit={(ruleSetId) => ruleView(editor).setState({ ruleSetId })}
      />
      <IconButton icon={Plus} label="Add rule" onClick={() => addRule(editor)} />
      <IconButton icon={FolderPlus} label="Add group" onClick={() => addGroup(editor)} />
      <CommandButton id="tileRules.wizard" />
      <DropMenu items={items}>
        <IconButton icon={Ellipsis} label="More for these rules" />
      </DropMenu>
    </div>
  );
}

function NoRules({ hasRuleSet }: { hasRuleSet: boolean }) {
  const editor = useEditor();
  const hasValues = useEditorState(() => currentProject(editor).tilesets.some(({ values }) => values));
  const byHand = hasRuleSet ? (
    <Button icon={Plus} onClick={() => addRule(editor)}>
      Add a rule
    </Button>
  ) : (
    <CommandButton id={hasValues ? 'layer.addRules' : 'layer.addValues'} labelled tone="plain" />
  );
  const action = (
    <div className="button-row">
      <CommandButton id="tileRules.wizard" labelled tone="primary" />
      {byHand}
    </div>
  );
  return (
    <EmptyState icon={Grid3x3} title="No tile rules" action={action}>
      You paint plain values, such as wall and water, and rules draw the tiles. The wizard makes them from a tileset.
    </EmptyState>
  );
}

function Rules() {
  const { ruleSet, group, rule } = useEditorState(currentChoice);
  const valueSet = useEditorState((editor) => currentProject(editor).tilesets.find(({ id }) => id === ruleSet?.values));
  const choices = useMemo(() => choicesOf(valueSet), [valueSet]);
  if (!ruleSet) return <NoRules hasRuleSet={false} />;
  return (
    <div className="rules-panel">
      <RuleBar ruleSet={ruleSet} />
      <div className="rule-list">
        <RuleList key={ruleSet.id} {...{ ruleSet, group, rule, choices }} />
      </div>
      <div className="rule-details">
        {rule && <RuleForm {...{ ruleSet, rule, choices }} />}
        {!rule && (group ? <GroupForm {...{ ruleSet, group, choices }} /> : <NoRules hasRuleSet />)}
      </div>
      <div className="rule-matches">
        <MatchNote ruleSet={ruleSet} />
      </div>
    </div>
  );
}

export const rulesPanel: PanelEntry = {
  ...RULES_PANEL,
  order: 115,
  title: 'Tile rules',
  isTall: true,
  ownsKeys: true,
  onDelete: deleteChosen,
  Content: Rules,
};

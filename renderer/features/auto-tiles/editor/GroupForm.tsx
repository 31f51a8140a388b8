import { mapTests, setGroupFields } from '../../../../core/scene/auto-tiles/rule-edits.ts';
import {
  type CellTest,
  groupApplies,
  splitTest,
  type TileRuleGroup,
  type TileRuleSet,
  type ValueChoice,
} from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { WordsField } from '../../../kernel/controls/name-fields.tsx';
import { CheckboxField, TextField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import type { Choice } from '../choices.ts';
import { biomesOf } from '../RuleLayerInspector.tsx';
import { layerDrawnBy } from '../view.ts';
import { editGroup, editRules } from './actions.ts';
import { MoveTiles } from './MoveTiles.tsx';

interface Props {
  ruleSet: TileRuleSet;
  group: TileRuleGroup;
  choices: readonly Choice[];
}

/** With a duplicate of the group, this reuses a terrain's rules for another. */
function ValueSwaps({ group, choices }: Omit<Props, 'ruleSet'>) {
  const editor = useEditor();
  const asked = new Set(
    group.rules.flatMap(({ pattern }) => pattern.flat().flatMap((test) => (test ? splitTest(test).choice : []))),
  );
  const options = choices.map(({ value, label, colors }) => ({ value, label, color: colors[0] }));
  function swap(from: ValueChoice, to: ValueChoice): void {
    const change = (test: CellTest): CellTest => (test === from ? to : test === `!${from}` ? `!${to}` : test);
    editRules(editor, 'Swap value in group', (ruleSet) =>
      setGroupFields(ruleSet, group.id, mapTests({ ...ruleSet, groups: [group] }, change).groups[0]),
    );
  }
  return choices
    .filter(({ value }) => asked.has(value))
    .map(({ value }, index) => (
      <SelectField
        key={value}
        label={index ? `Value ${index + 1}` : 'Value'}
        value={value}
        options={options}
        onCommit={(to) => to !== value && swap(value, to)}
      />
    ));
}

export function GroupForm({ ruleSet, group, choices }: Props) {
  const editor = useEditor();
  const settings = useEditorState(() => layerDrawnBy(editor, ruleSet)?.autoTiles);
  const set = (label: string, fields: Partial<TileRuleGroup>) => editGroup(editor, label, group.id, fields);
  return (
    <div className="rule-options">
      <Section title="Group">
        <TextField
          label="Group name"
          value={group.name}
          problem={(name) => (name.trim() ? undefined : 'A group needs a name.')}
          onCommit={(name) => set('Rename rule group', { name: name.trim() })}
        />
        <CheckboxField label="On" value={group.active} onCommit={(active) => set('Switch rule group', { active })} />
        <CheckboxField
          label="Optional"
          value={group.optional}
          disabled={group.biomes.length > 0}
          onCommit={(optional) => set('Change whether a group is optional', { optional })}
        />
        <WordsField
          label="Biomes"
          value={group.biomes}
          suggest={() => biomesOf(ruleSet)}
          onCommit={(biomes) => set("Change group's biomes", { biomes })}
        />
        {group.biomes.length > 1 && (
          <CheckboxField
            label="Needs all"
            value={group.needsAllBiomes}
            onCommit={(needsAllBiomes) => set("Change group's biomes", { needsAllBiomes })}
          />
        )}
        {settings && group.active && !groupApplies(group, settings) && (
          <p className="note">It is off in this scene. Turn it on in the rule layer’s properties.</p>
        )}
      </Section>
      {group.rules.length > 0 && (
        <Section title="In all its rules">
          <ValueSwaps group={group} choices={choices} />
          <MoveTiles group={group} />
        </Section>
      )}
    </div>
  );
}

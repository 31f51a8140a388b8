import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { resizedPattern, rulesOf } from '../../../../core/scene/auto-tiles/rule-edits.ts';
import type { TileRule, TileRuleSet, ValueChoice } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { LIMITS } from '../../../../core/scene/limits.ts';
import { useEditor } from '../../../kernel/context.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { CheckboxField, NumberField } from '../../../ui/fields.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { REORIENTATION_ICONS } from '../../tiles/index.ts';
import { type Choice, stripes } from '../choices.ts';
import { TilesPicture } from '../TilesPicture.tsx';
import { editRule } from './actions.ts';
import { askForTiles } from './ask-tiles.tsx';
import { PatternGrid } from './PatternGrid.tsx';
import { ModuloFields, NoiseFields, PlacementFields, type RuleProps } from './RuleOptions.tsx';

const SIZES = Array.from({ length: (LIMITS.rulePattern.most + 1) / 2 }, (_, index) => 2 * index + 1).map((side) => ({
  value: side,
  label: `${side} × ${side}`,
}));
/** In CSS pixels. */
const BLOCK_PICTURE = 36;

function PatternSection({ rule, set, choices }: RuleProps & { choices: readonly Choice[] }) {
  const { pattern, flipX, flipY } = rule;
  const [picked, setPicked] = useState<ValueChoice>();
  const middle = pattern[pattern.length >> 1][pattern.length >> 1];
  const withValue = (wanted?: string) => choices.find(({ value }) => value === wanted);
  const { value: brush } = withValue(picked) ?? withValue(middle) ?? choices[0];
  const commit = (next: TileRule['pattern']) => {
    setPicked(brush);
    set('Change pattern', { pattern: next });
  };
  return (
    <div className="pattern-section">
      <div className="button-row">
        <SelectField
          label="Pattern size"
          hideLabel
          value={pattern.length}
          options={SIZES}
          onCommit={(side) => set('Resize pattern', { pattern: resizedPattern(pattern, side) })}
        />
        <IconButton
          icon={REORIENTATION_ICONS.flipX}
          label="Also mirrored left to right"
          pressed={flipX}
          onClick={() => set('Mirror rule', { flipX: !flipX })}
        />
        <IconButton
          icon={REORIENTATION_ICONS.flipY}
          label="Also mirrored top to bottom"
          pressed={flipY}
          onClick={() => set('Mirror rule', { flipY: !flipY })}
        />
      </div>
      <PatternGrid key={pattern.length} pattern={pattern} choices={choices} brush={brush} onCommit={commit} />
      <List label="Values to ask for">
        {choices.map(({ value, label, colors }) => (
          <ListRow
            key={value}
            name={label}
            icon={<span className="swatch" style={{ backgroundImage: stripes(colors) }} />}
            selected={value === brush}
            onSelect={() => setPicked(value)}
          />
        ))}
      </List>
      <p className="note">Click a cell to require the value, again to forbid it.</p>
    </div>
  );
}

function Blocks({ rule, set, ruleSet }: RuleProps & { ruleSet: TileRuleSet }) {
  const editor = useEditor();
  const { blocks } = rule;
  async function add(): Promise<void> {
    const near = [rule, ...rulesOf(ruleSet)].flatMap((each) => each.blocks.flat(2)).find(Boolean);
    const added = await askForTiles(editor, near);
    if (added) set('Add tiles to rule', { blocks: [...blocks, ...added] });
  }
  if (!blocks.length) {
    return (
      <Button icon={Plus} tone="primary" onClick={add}>
        Choose tiles
      </Button>
    );
  }
  return (
    <div className="rule-blocks">
      {[...blocks.entries()].map(([index, block]) => (
        <button
          key={index}
          type="button"
          aria-label={`Remove choice ${index + 1}`}
          title="Remove"
          onClick={() => set('Remove tiles from rule', { blocks: blocks.toSpliced(index, 1) })}
        >
          <TilesPicture block={block} side={BLOCK_PICTURE} />
          <X />
        </button>
      ))}
      <IconButton icon={Plus} label="Add tiles" onClick={add} />
    </div>
  );
}

export function RuleForm({
  ruleSet,
  rule,
  choices,
}: {
  ruleSet: TileRuleSet;
  rule: TileRule;
  choices: readonly Choice[];
}) {
  const editor = useEditor();
  const set: RuleProps['set'] = (label, fields) => editRule(editor, label, rule.id, fields);
  const values = choices.flatMap(({ value, label, colors }) =>
    Number.isNaN(Number(value)) ? [] : { value: Number(value), label, color: colors[0] },
  );
  return (
    <div className="tile-rule-form">
      <PatternSection rule={rule} set={set} choices={choices} />
      <div className="rule-options">
        <Section title={rule.blocks.length > 1 ? 'Draws one of' : 'Draws'}>
          <Blocks rule={rule} set={set} ruleSet={ruleSet} />
          <NumberField
            label="Chance"
            unit="%"
            min={0}
            max={100}
            whole
            value={Math.round(rule.chance * 100)}
            onCommit={(percent) => set("Change rule's chance", { chance: percent / 100 })}
          />
          <SelectField<TileRule['outside']>
            label="Off the map"
            value={rule.outside}
            options={[
              { value: 'nearest', label: 'Goes on' },
              { value: 'empty', label: 'Empty' },
              { value: undefined, label: 'No match' },
              ...values,
            ]}
            onCommit={(outside) => set('Change what lies past the edge', { outside })}
          />
          <CheckboxField
            label="Stops others"
            value={rule.stops}
            onCommit={(stops) => set('Change whether a rule stops', { stops })}
          />
        </Section>
        <Section title="Only in places">
          <NoiseFields rule={rule} set={set} />
          <ModuloFields rule={rule} set={set} />
        </Section>
        <Section title="Placement">
          <PlacementFields rule={rule} set={set} />
        </Section>
      </div>
    </div>
  );
}

import { Plus, X } from 'lucide-react';
import { useMemo } from 'react';
import { OUTCOMES, ruleFieldName } from '../../../core/formats/importing/rules/fields.ts';
import { commonValues } from '../../../core/formats/importing/survey/contents.ts';
import type { Survey } from '../../../core/formats/importing/survey/survey.ts';
import { foldName } from '../../../core/formats/paths.ts';
import { CONDITIONS, type Condition, type ImportRule, literal } from '../../../core/scene/import-rules.ts';
import type { Field } from '../../../core/scene/kinds/field.ts';
import { KINDS } from '../../../core/scene/kinds/kinds.ts';
import type { Project } from '../../../core/scene/project.ts';
import { DropMenu } from '../../kernel/controls/menus.tsx';
import { Suggestions } from '../../kernel/controls/Suggestions.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { CheckboxField, TextField } from '../../ui/fields.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { inspect, type Trial } from './trial.ts';
import { CONDITION_LABELS, describeOutcome } from './wording.ts';

const OUTCOME_OPTIONS = [...OUTCOMES.keys()]
  .filter((word) => word !== 'collider' && word !== 'none')
  .map((value) => ({ value, label: describeOutcome({ is: value }) }));
const MOST_VALUES_OFFERED = 40;
const MOST_WARNINGS_SHOWN = 3;

function only({ is, ...rule }: ImportRule, keeps: (key: string) => boolean): ImportRule {
  return { ...Object.fromEntries(Object.entries(rule).filter(([key]) => keeps(key))), is };
}

function patternsFor(condition: Condition, rule: ImportRule, { contents }: Survey): string[] {
  if (condition !== 'value') {
    return [...new Set(contents.flatMap(({ kind, conditions }) => (kind === condition && conditions[kind]) || []))];
  }
  const owner = rule.property === undefined ? 'tileProperty' : 'property';
  const content = contents.find(({ kind, conditions }) => kind === owner && conditions[owner] === rule[owner]);
  return content ? commonValues(content, MOST_VALUES_OFFERED).filter(Boolean).map(literal) : [];
}

/** The field's own choices, then what the patterns catch and the properties of what the rule matches. */
function templatesFor(field: Field, { matches }: Trial, project: Project): string[] {
  const names = [...matches.values()].flatMap(({ captures, subject }) => [
    ...captures.keys(),
    ...[...(subject.properties ?? []), ...(subject.tile?.properties ?? [])].map(({ name }) => name),
  ]);
  return [...choicesOf(field, project), ...[...new Set(names)].map((name) => `{${name}}`)];
}

function choicesOf(field: Field, { areaTypes, surfaces, agentTypes }: Project): string[] {
  if (field.type === 'flag') return ['true', 'false'];
  if (field.type === 'choice') return field.choices.map(({ value }) => value);
  if (field.type !== 'element') return [];
  const lists: Partial<Record<string, { name: string }[]>> = {
    areaType: areaTypes,
    surface: surfaces,
    agentType: agentTypes,
  };
  return lists[field.of]?.map(({ name }) => literal(name)) ?? [];
}

interface Props {
  trial: Trial;
  survey: Survey;
  project: Project;
  onChange(rule: ImportRule): void;
}

export function RuleForm({ trial, survey, project, onChange }: Props) {
  const rule = trial.source;
  const { example, warnings } = useMemo(() => inspect(trial, survey), [trial, survey]);
  const kind = OUTCOMES.get(foldName(rule.is.trim()));
  const fields = Object.entries(kind ? KINDS[kind].fields : {}).filter(([, { type }]) => type !== 'list');
  const without = (name: string) => only(rule, (key) => key !== name);

  function textField(key: string, label: string, suggest: () => string[], placeholder: string) {
    const isCondition = key in CONDITION_LABELS;
    const set = (text: string) => onChange(text.trim() || isCondition ? { ...rule, [key]: text } : without(key));
    const value = String(rule[key] ?? '');
    const after = <Suggestions label={label} suggest={suggest} chosen={[value]} onPick={set} />;
    return <TextField key={key} {...{ label, value, placeholder, after }} onCommit={set} />;
  }

  function setOutcome(is: string): void {
    const conditions = only(rule, (key) => key in CONDITION_LABELS);
    onChange({ ...conditions, is, ...(is === 'area' && { area: 'Water' }) });
  }

  const unused = CONDITIONS.filter((name) => rule[name] === undefined).map((name) => ({
    label: CONDITION_LABELS[name],
    enabled: name !== 'value' || rule.property !== undefined || rule.tileProperty !== undefined,
    run: () => onChange({ ...rule, [name]: '*' }),
  }));

  return (
    <div className="import-rule-form">
      {CONDITIONS.filter((name) => rule[name] !== undefined).map((name) => (
        <div key={name} className="import-rule-condition">
          {textField(name, CONDITION_LABELS[name], () => patternsFor(name, rule, survey), 'Empty')}
          <IconButton
            icon={X}
            label={`Remove the condition ${CONDITION_LABELS[name]}`}
            onClick={() => onChange(without(name))}
          />
        </div>
      ))}
      <div className="import-rule-condition">
        <span className="note">
          <kbd>*</kbd> is any text. <kbd>{'{name}'}</kbd> catches a word.
        </span>
        <DropMenu items={unused}>
          <Button tone="quiet" icon={Plus}>
            Add condition
          </Button>
        </DropMenu>
      </div>
      <SelectField
        label="Treat as"
        value={OUTCOME_OPTIONS.find(({ value }) => OUTCOMES.get(value) === kind)?.value ?? ''}
        options={OUTCOME_OPTIONS}
        onCommit={setOutcome}
      />
      <div className="import-rule-fields">
        {fields.map(([name, field]) =>
          textField(
            ruleFieldName(field, name),
            field.label,
            () => templatesFor(field, trial, project),
            field.placeholder ?? '',
          ),
        )}
      </div>
      {rule.keepOwn && <CheckboxField label="Keep own roles" value onCommit={() => onChange(without('keepOwn'))} />}
      <output aria-label="Result of the rule">
        {trial.fault && <p className="error">{trial.fault}</p>}
        {example && <p className="note">The first gets {example}.</p>}
        {warnings.slice(0, MOST_WARNINGS_SHOWN).map((warning) => (
          <p key={warning} className="import-rule-warning">
            {warning}
          </p>
        ))}
      </output>
    </div>
  );
}

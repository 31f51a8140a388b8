import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { type Argument, npcRulesOf, type Parameter, type Value } from '../../../../core/scene/npcs/behaviours.ts';
import { parseTarget, printTarget, TARGET_KINDS, type TargetName } from '../../../../core/scene/npcs/targets.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { useEditorState } from '../../../kernel/context.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { NameField, WordField, WordsField } from '../../../kernel/controls/name-fields.tsx';
import type { Suggest } from '../../../kernel/controls/Suggestions.tsx';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { CheckboxField, type FieldProps, NumberField, TextField } from '../../../ui/fields.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { factionNames, namesOf, objectNames, waypointNames } from '../known-names.ts';
import { everyRoleName, spawnNames, statusNames, suggestionsFor, tagNames } from '../used-words.ts';

function readValue(text: string): Value {
  if (text === 'true' || text === 'false') return text === 'true';
  return text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** A number, true or false when it reads as one, and otherwise text. */
export function ValueField({ value, onCommit, ...field }: FieldProps<Value>) {
  return <TextField {...field} value={String(value)} onCommit={(text) => onCommit(readValue(text.trim()))} />;
}

/** Names of other kinds are typed as free text, since a game can add NPCs, roles and statuses at any time. */
const TARGET_NAMES: Partial<Record<TargetName['kind'], (project: Project) => string[]>> = {
  waypoint: waypointNames,
  object: objectNames,
  faction: factionNames,
};

const TARGET_SUGGESTIONS: Partial<Record<TargetName['kind'], Suggest>> = {
  npc: spawnNames,
  role: everyRoleName,
  status: statusNames,
};

const NAME_LABELS: Partial<Record<TargetName['kind'], string>> = {
  role: 'Role in its unit',
  status: 'With status',
  faction: 'Of faction',
};

function TargetField({ label, value, onCommit, project }: FieldProps<string> & { project: Project }) {
  // A kind that needs a name is not committed until the name is given.
  const [awaited, setAwaited] = useState<TargetName | null>(null);
  const target = awaited ?? parseTarget(value) ?? { kind: 'self', name: '' };
  const isNamed = (wanted: string) => TARGET_KINDS.some(({ kind, named }) => kind === wanted && named);
  function set(next: TargetName): void {
    const isWhole = next.name !== '' || !isNamed(next.kind);
    setAwaited(isWhole ? null : next);
    if (isWhole && printTarget(next) !== value) onCommit(printTarget(next));
  }
  const names = TARGET_NAMES[target.kind]?.(project);
  const name = {
    label: NAME_LABELS[target.kind] ?? 'Called',
    value: target.name,
    onCommit: (text: string) => set({ ...target, name: text }),
  };
  return (
    <>
      <SelectField
        label={label}
        value={target.kind}
        options={TARGET_KINDS.map(({ kind, label }) => ({ value: kind, label }))}
        onCommit={(kind) => set({ kind, name: '' })}
      />
      {isNamed(target.kind) &&
        (names ? (
          <NameField {...name} names={names} />
        ) : (
          <WordField {...name} placeholder="Needs a name" suggest={TARGET_SUGGESTIONS[target.kind]} />
        ))}
    </>
  );
}

function WaypointsField({ value, onCommit, names }: FieldProps<string[]> & { names: string[] }) {
  return (
    <>
      {[...value.entries()].map(([index, name]) => (
        <div key={index} className="field-and-button">
          <NameField
            label={`Stop ${index + 1}`}
            value={name}
            names={names}
            onCommit={(next) => onCommit(value.with(index, next))}
          />
          <IconButton icon={X} label={`Remove stop ${index + 1}`} onClick={() => onCommit(value.toSpliced(index, 1))} />
        </div>
      ))}
      <DropMenu items={names.map((label) => ({ label, run: () => onCommit([...value, label]) }))}>
        <Button icon={Plus} disabled={!names.length}>
          {names.length ? 'Add a stop' : 'Draw waypoints first (W)'}
        </Button>
      </DropMenu>
    </>
  );
}

/** The field that suits the parameter's kind. */
export function ArgumentField({ parameter, value, ...field }: FieldProps<Argument> & { parameter: Parameter }) {
  const project = useEditorState(currentProject);
  const [text, list] = [String(value), Array.isArray(value) ? value : []];
  switch (parameter.kind) {
    case 'number':
      return <NumberField {...field} value={Number(value) || 0} />;
    case 'boolean':
      return <CheckboxField {...field} value={value === true} />;
    case 'text':
      return <WordField {...field} value={text} suggest={suggestionsFor(parameter)} />;
    case 'value':
      return <ValueField {...field} value={text} />;
    case 'choice':
      return <NameField {...field} value={text} names={parameter.choices ?? []} />;
    case 'target':
      return <TargetField key={text} {...field} value={text} project={project} />;
    case 'area':
      return <NameField {...field} value={text} names={namesOf(project.areaTypes)} unnamed="No area type" />;
    case 'decisionTree':
      return <NameField {...field} value={text} names={namesOf(npcRulesOf(project).decisionTrees)} />;
    case 'waypoints':
      return <WaypointsField {...field} value={list} names={waypointNames(project)} />;
    case 'tags':
      return <WordsField {...field} value={list} suggest={tagNames} />;
  }
}

// The actions and conditions that a game registers. Described here, they get forms and pass the level checks.

import { Plus, Puzzle } from 'lucide-react';
import { InputError } from '../../../../core/errors.ts';
import { freeName, renamed } from '../../../../core/scene/edits/names.ts';
import { changeRules, renameArgument } from '../../../../core/scene/edits/npc-rules.ts';
import {
  type Argument,
  npcRulesOf,
  PARAMETER_KINDS,
  type Parameter,
  type Signature,
} from '../../../../core/scene/npcs/behaviours.ts';
import type { CallKind } from '../../../../core/scene/npcs/calls.ts';
import { ACTIONS, CONDITIONS } from '../../../../core/scene/npcs/vocabulary.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { replaceWord } from '../../../../core/scene/references/words.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { WordsField } from '../../../kernel/controls/name-fields.tsx';
import { currentProject } from '../../../kernel/view/current.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { Catalogue } from '../../settings/index.ts';
import { type Edit, editorOf, type FollowUp } from '../chosen.ts';
import { ArgumentField } from '../forms/ArgumentField.tsx';
import { Card, OwnNameField } from '../forms/Card.tsx';
import { namesOf } from '../known-names.ts';

const KINDS: Record<Parameter['kind'], { label: string; usual: Argument }> = {
  number: { label: 'Number', usual: 0 },
  boolean: { label: 'On or off', usual: false },
  text: { label: 'Text', usual: '' },
  value: { label: 'Any value', usual: 0 },
  choice: { label: 'Choice', usual: '' },
  target: { label: 'Target', usual: 'self' },
  area: { label: 'Area type', usual: '' },
  decisionTree: { label: 'Decision tree', usual: '' },
  waypoints: { label: 'Waypoints', usual: [] },
  tags: { label: 'Tags', usual: [] },
};
const KIND_OPTIONS = PARAMETER_KINDS.map((value) => ({ value, label: KINDS[value].label }));

function SignatureFields({ kind, signature, edit }: { kind: CallKind; signature: Signature; edit: Edit<Signature> }) {
  const { parameters } = signature;
  const set = (parts: Partial<Signature>, followUp?: FollowUp) =>
    edit(`Change game ${kind}`, (each) => ({ ...each, ...parts }), followUp);
  const add = () =>
    set({
      parameters: [...parameters, { name: freeName(parameters, 'amount'), label: '', kind: 'number', default: 0 }],
    });
  return (
    <>
      <Section>
        <TextField label="Label" placeholder="Its name" value={signature.label} onCommit={(label) => set({ label })} />
        <TextField label="Description" value={signature.description} onCommit={(description) => set({ description })} />
      </Section>
      <Section title="Parameters" actions={<IconButton icon={Plus} label="Add a parameter" onClick={add} />}>
        {[...parameters.entries()].map(([parameterIndex, parameter]) => {
          const change = (parts: Partial<Parameter>, followUp?: FollowUp) =>
            set({ parameters: parameters.with(parameterIndex, { ...parameter, ...parts }) }, followUp);
          const following =
            (name: string): FollowUp =>
            (project) =>
              renameArgument(project, kind, signature.name, parameter.name, name);
          return (
            <Card
              key={parameterIndex}
              title={parameter.name}
              onRemove={() => set({ parameters: parameters.toSpliced(parameterIndex, 1) }, following(''))}
            >
              <OwnNameField
                noun="parameter"
                among={parameters}
                index={parameterIndex}
                onRename={(name) => change({ name }, following(name))}
              />
              <TextField
                label="Label"
                placeholder="Its name"
                value={parameter.label}
                onCommit={(label) => change({ label })}
              />
              <SelectField
                label="Kind"
                value={parameter.kind}
                options={KIND_OPTIONS}
                onCommit={(next) =>
                  change({ kind: next, default: KINDS[next].usual, choices: undefined }, following(''))
                }
              />
              {parameter.kind === 'choice' && (
                <WordsField
                  label="Choices"
                  placeholder="With commas between"
                  value={parameter.choices ?? []}
                  onCommit={(choices) =>
                    change({
                      choices,
                      default: choices.find((each) => each === parameter.default) ?? choices.at(0) ?? '',
                    })
                  }
                />
              )}
              <ArgumentField
                label="Default"
                parameter={parameter}
                value={parameter.default}
                onCommit={(usual) => change({ default: usual })}
              />
            </Card>
          );
        })}
      </Section>
    </>
  );
}

/** The game's code knows these by name, so they have no ids, and the list numbers them by place. */
export function GameCallsPage({ kind }: { kind: CallKind }) {
  const editor = useEditor();
  const list = kind === 'action' ? 'gameActions' : 'gameConditions';
  const signatures = npcRulesOf(useEditorState(currentProject))[list];
  const numbered = signatures.map(({ name }, id) => ({ id, name }));
  const withList = (project: Project, changed: Signature[]) => changeRules(project, () => ({ [list]: changed }));

  function rename(project: Project, index: number, name: string): Project {
    const builtIn = namesOf(kind === 'action' ? ACTIONS : CONDITIONS);
    if (builtIn.includes(name)) throw new InputError(`A built-in ${kind} is called "${name}".`);
    const names = renamed(numbered, index, name, kind);
    const changed = withList(
      project,
      signatures.map((each, at) => ({ ...each, name: names[at].name })),
    );
    return builtIn.includes(signatures[index].name)
      ? changed
      : replaceWord(changed, kind, signatures[index].name, name);
  }

  return (
    <Catalogue
      noun={kind}
      emptyText={`Describe each ${kind} that your game registers, and behaviours can use it.`}
      elements={numbered}
      iconOf={() => <Puzzle />}
      detailOf={() => ''}
      idOfNext={numbered.length}
      add={(project, _, name) =>
        withList(project, [...signatures, { name, label: '', description: '', parameters: [] }])
      }
      rename={rename}
      // The uses of a deleted one stay, and the level checks point at each.
      remove={(project, index) => withList(project, signatures.toSpliced(index, 1))}
    >
      {({ id }) => <SignatureFields kind={kind} signature={signatures[id]} edit={editorOf(editor, list, id)} />}
    </Catalogue>
  );
}

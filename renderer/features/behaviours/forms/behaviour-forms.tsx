import { ArrowDown, ArrowRight, ArrowUp, CirclePlay, Copy, Plus, Trash2 } from 'lucide-react';
import { removeRule } from '../../../../core/scene/edits/npc-rules.ts';
import { replaceValue } from '../../../../core/scene/edits/owned-words.ts';
import { renameElement, renameState } from '../../../../core/scene/edits/rename.ts';
import type { Behaviour, State, Transition } from '../../../../core/scene/npcs/behaviours.ts';
import { nameOf, type Reference } from '../../../../core/scene/references/reference.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { ReferenceField } from '../../../kernel/controls/ReferenceField.tsx';
import { tryEdit } from '../../../kernel/document/try-edit.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { Section } from '../../../ui/layout.tsx';
import { chooseInGraph, currentRules, OwnNameField, ValueList } from '../../npcs/index.ts';
import { addBehaviour, addTransition, deleteChosen, editOpenBehaviour } from '../behaviour-edits.ts';
import { conditionsText } from '../call-text.ts';
import { stateOf } from '../graphs/layout.ts';
import { CallList } from './CallList.tsx';

interface Props {
  behaviour: Behaviour;
  index: number;
}

/**
 * Lists transitions in the order that they are tried. Without `from` it lists all, and adds new ones to "Any state".
 */
function Transitions({ behaviour, from }: { behaviour: Behaviour; from?: Reference }) {
  const editor = useEditor();
  const project = useEditorState(currentProject);
  const titleOf = (end: Reference) => nameOf(behaviour.states, end) || 'Any state';
  const items = behaviour.states.map(({ id, name }) => ({
    label: `To ${name}`,
    run: () => addTransition(editor, from ?? '', id),
  }));
  const listed = [...behaviour.transitions.entries()].filter(
    ([, each]) => from === undefined || stateOf(behaviour, each.from) === from,
  );
  return (
    <Section
      title="Transitions"
      actions={
        <DropMenu items={items}>
          <IconButton
            icon={Plus}
            label={from ? 'Add a transition' : 'Add a transition from any state'}
            disabled={!items.length}
          />
        </DropMenu>
      }
    >
      {listed.length > 0 && (
        <List label="Transitions, in the order tried">
          {listed.map(([index, each]) => (
            <ListRow
              key={index}
              icon={from ? <ArrowRight /> : undefined}
              name={from ? titleOf(each.to) : `${titleOf(each.from)} → ${titleOf(each.to)}`}
              detail={conditionsText(each.conditions, project)}
              onSelect={() => chooseInGraph(editor, { kind: 'transition', index })}
            />
          ))}
        </List>
      )}
    </Section>
  );
}

export function BehaviourForm({ behaviour, index }: Props) {
  const editor = useEditor();
  const edit = editOpenBehaviour(editor);
  const { behaviours } = currentRules(editor);
  const remove = () => tryEdit(editor, 'Delete behaviour', (project) => removeRule(project, 'behaviour', behaviour.id));
  const rename = (name: string) =>
    tryEdit(editor, 'Rename behaviour', (project) => renameElement(project, 'behaviour', behaviour.id, name));
  return (
    <>
      <Section
        title={behaviour.name}
        actions={
          <>
            <IconButton icon={Copy} label="Duplicate the behaviour" onClick={() => addBehaviour(editor, behaviour)} />
            <IconButton icon={Trash2} label="Delete the behaviour" onClick={remove} />
          </>
        }
      >
        <OwnNameField noun="behaviour name" among={behaviours} index={index} onRename={rename} />
      </Section>
      <ValueList
        title="Values"
        values={behaviour.values}
        followRename={replaceValue(behaviour.id)}
        onChange={(label, values, followUp) => edit(label, (each) => ({ ...each, values }), followUp)}
      />
      <Transitions behaviour={behaviour} />
    </>
  );
}

export function AnyStateForm({ behaviour }: { behaviour: Behaviour }) {
  return (
    <>
      <Section title="Any state">
        <p className="note">Its transitions are tried in every state but the one that they lead to.</p>
      </Section>
      <Transitions behaviour={behaviour} from="" />
    </>
  );
}

const STATE_LISTS = [
  { list: 'enter', title: 'On entry, in order', addLabel: 'Add an enter action', kind: 'action' },
  { list: 'update', title: 'All the while', addLabel: 'Add an update action', kind: 'action' },
  { list: 'exit', title: 'On exit', addLabel: 'Add an exit action', kind: 'instant' },
] as const;

export function StateForm({ behaviour, index }: Props) {
  const editor = useEditor();
  const edit = editOpenBehaviour(editor);
  const state = behaviour.states[index];
  const set = (label: string, parts: Partial<State>) =>
    edit(label, (each) => ({ ...each, states: each.states.with(index, { ...each.states[index], ...parts }) }));
  function startHere(): void {
    edit('Change first state', (each) => ({ ...each, states: [state, ...each.states.toSpliced(index, 1)] }));
    chooseInGraph(editor, { kind: 'state', index: 0 });
  }
  return (
    <>
      <Section
        title={index ? 'State' : 'First state'}
        actions={
          <>
            {index > 0 && <IconButton icon={CirclePlay} label="Start in this state" onClick={startHere} />}
            <IconButton icon={Trash2} label="Delete the state" onClick={() => deleteChosen(editor)} />
          </>
        }
      >
        <OwnNameField
          noun="state name"
          among={behaviour.states}
          index={index}
          onRename={(name) =>
            tryEdit(editor, 'Rename state', (project) => renameState(project, behaviour.id, state.id, name))
          }
        />
        <TextField
          label="Animation"
          placeholder="No trigger"
          value={state.animation}
          onCommit={(text) => set('Change animation', { animation: text.trim() })}
        />
      </Section>
      {STATE_LISTS.map(({ list, ...look }) => (
        <CallList key={list} {...look} calls={state[list]} onChange={(label, calls) => set(label, { [list]: calls })} />
      ))}
      <Transitions behaviour={behaviour} from={state.id} />
    </>
  );
}

export function TransitionForm({ behaviour: { states, transitions }, index }: Props) {
  const editor = useEditor();
  const edit = editOpenBehaviour(editor);
  const transition = transitions[index];
  const set = (label: string, parts: Partial<Transition>) =>
    edit(label, (each) => ({
      ...each,
      transitions: each.transitions.with(index, { ...each.transitions[index], ...parts }),
    }));
  // Its order matters only among those that can be tried in the same state.
  const rivals = [...transitions.keys()].filter(
    (at) => !transition.from || ['', transition.from].includes(transitions[at].from),
  );
  function mover(by: number) {
    const to: number | undefined = rivals[rivals.indexOf(index) + by];
    function onClick(): void {
      if (to === undefined) return;
      edit('Reorder transitions', (each) => ({
        ...each,
        transitions: transitions.toSpliced(index, 1).toSpliced(to, 0, transition),
      }));
      chooseInGraph(editor, { kind: 'transition', index: to });
    }
    return { disabled: to === undefined, onClick };
  }
  return (
    <>
      <Section
        title={rivals.length > 1 ? `Transition ${rivals.indexOf(index) + 1} of ${rivals.length}` : 'Transition'}
        actions={
          <>
            <IconButton icon={ArrowUp} label="Try it earlier" {...mover(-1)} />
            <IconButton icon={ArrowDown} label="Try it later" {...mover(1)} />
            <IconButton icon={Trash2} label="Delete the transition" onClick={() => deleteChosen(editor)} />
          </>
        }
      >
        <ReferenceField
          label="From state"
          emptyLabel="Any state"
          elements={states}
          value={transition.from}
          onCommit={(from) => set('Change transition', { from })}
        />
        <ReferenceField
          label="To state"
          elements={states}
          value={transition.to}
          onCommit={(to) => set('Change transition', { to })}
        />
      </Section>
      <CallList
        title="When all hold"
        addLabel="Add a condition"
        kind="condition"
        calls={transition.conditions}
        onChange={(label, conditions) => set(label, { conditions })}
      />
      <CallList
        title="On the way"
        addLabel="Add an action"
        kind="instant"
        calls={transition.actions}
        onChange={(label, actions) => set(label, { actions })}
      />
    </>
  );
}

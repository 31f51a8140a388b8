import { ArrowDown, ArrowRight, ArrowUp, CirclePlay, Copy, Plus, Trash2 } from 'lucide-react';
import { followInSpawns, renameState } from '../../../../core/scene/edits/npc-names.ts';
import { followValue } from '../../../../core/scene/edits/owned-names.ts';
import type { Behaviour, State, Transition } from '../../../../core/scene/npcs/behaviours.ts';
import { conditionsOf } from '../../../../core/scene/npcs/calls.ts';
import { useEditor } from '../../../kernel/context.ts';
import { DropMenu } from '../../../kernel/controls/menus.tsx';
import { NameField } from '../../../kernel/controls/name-fields.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { Section } from '../../../ui/layout.tsx';
import { chooseInGraph, currentRules, editRules, namesOf, OwnNameField, ValueList } from '../../npcs/index.ts';
import { addBehaviour, addTransition, deleteChosen, editOpenBehaviour } from '../behaviour-edits.ts';
import { conditionsText } from '../call-text.ts';
import { CallList } from './CallList.tsx';

interface Props {
  behaviour: Behaviour;
  index: number;
}

/**
 * Lists transitions in the order that they are tried. Without `from` it lists all, and adds new ones to "Any state".
 */
function Transitions({ behaviour, from }: { behaviour: Behaviour; from?: string }) {
  const editor = useEditor();
  const signatures = conditionsOf(currentRules(editor));
  const items = behaviour.states.map(({ name }) => ({
    label: `To ${name}`,
    run: () => addTransition(editor, from ?? '', name),
  }));
  const listed = [...behaviour.transitions.entries()].filter(([, each]) => from === undefined || each.from === from);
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
              icon={from && <ArrowRight />}
              name={from ? each.to : `${each.from || 'Any state'} → ${each.to}`}
              detail={conditionsText(each.conditions, signatures)}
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
  const follow = followInSpawns('behaviour');
  const remove = () =>
    editRules(
      editor,
      'Delete behaviour',
      () => ({ behaviours: behaviours.toSpliced(index, 1) }),
      (project) => follow(project, behaviour.name, ''),
    );
  const rename = (name: string) =>
    edit(
      'Rename behaviour',
      (each) => ({ ...each, name }),
      (project) => follow(project, behaviour.name, name),
    );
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
        followRename={followValue(behaviour.name)}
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
          onRename={(name) => edit('Rename state', (each) => renameState(each, index, name))}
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
      <Transitions behaviour={behaviour} from={state.name} />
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
        <NameField
          label="From state"
          unnamed="Any state"
          names={namesOf(states)}
          value={transition.from}
          onCommit={(from) => set('Change transition', { from })}
        />
        <NameField
          label="To state"
          names={namesOf(states)}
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

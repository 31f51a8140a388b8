// Behaviour edits that the graph and the forms share. Each edit selects what it creates.
import type { Point } from '../../../core/geometry/point.ts';
import { freeName } from '../../../core/scene/edits/names.ts';
import { removeState } from '../../../core/scene/edits/npc-names.ts';
import { type Behaviour, newState, type Transition } from '../../../core/scene/npcs/behaviours.ts';
import { condition } from '../../../core/scene/npcs/calls.ts';
import type { Workbench } from '../../kernel/view/current.ts';
import { behaviourIndex, chooseInGraph, currentRules, editorOf, editRules, npcView } from '../npcs/index.ts';
import { freePlace, laidOut } from './graphs/layout.ts';

const openOne = (bench: Workbench) => currentRules(bench).behaviours[behaviourIndex(bench)];

/** Without a condition, the transition would fire at once and the first state would never be seen. */
const newTransition = (from: string, to: string): Transition => ({
  from,
  to,
  conditions: [condition(from ? 'done' : 'event')],
  actions: [],
});

export const editOpenBehaviour = (bench: Workbench) => editorOf(bench, 'behaviours', behaviourIndex(bench));

export function addBehaviour(bench: Workbench, model?: Behaviour): void {
  const { behaviours } = currentRules(bench);
  const name = freeName(behaviours, model?.name ?? 'New behaviour');
  const added = { states: [newState('Idle')], transitions: [], values: [], ...model, name };
  editRules(bench, model ? 'Duplicate behaviour' : 'Add behaviour', () => ({ behaviours: [...behaviours, added] }));
  npcView(bench).setState({ behaviourIndex: behaviours.length });
  chooseInGraph(bench, { kind: 'behaviour' });
}

/** If `from` is given, also adds a transition from that state. */
export function addState(bench: Workbench, at?: Point, from?: string): void {
  const behaviour = laidOut(openOne(bench));
  const { states, transitions } = behaviour;
  const { x, y } = at ?? freePlace(states);
  const state = newState(freeName(states, 'New state'), { x: Math.round(x), y: Math.round(y) });
  editOpenBehaviour(bench)('Add state', () => ({
    ...behaviour,
    states: [...states, state],
    transitions: from === undefined ? transitions : [...transitions, newTransition(from, state.name)],
  }));
  chooseInGraph(bench, { kind: 'state', index: states.length });
}

export function addTransition(bench: Workbench, from: string, to: string): void {
  const { transitions } = openOne(bench);
  editOpenBehaviour(bench)('Add transition', (each) => ({
    ...each,
    transitions: [...transitions, newTransition(from, to)],
  }));
  chooseInGraph(bench, { kind: 'transition', index: transitions.length });
}

export function deleteChosen(bench: Workbench): void {
  const { graphChoice: choice } = npcView(bench).getState();
  const { states, transitions } = openOne(bench);
  const edit = editOpenBehaviour(bench);
  if (choice.kind === 'state' && states[choice.index]) edit('Delete state', (each) => removeState(each, choice.index));
  else if (choice.kind === 'transition' && transitions[choice.index]) {
    edit('Delete transition', (each) => ({ ...each, transitions: transitions.toSpliced(choice.index, 1) }));
  }
  npcView(bench).setState({ graphChoice: { kind: 'behaviour' } });
}

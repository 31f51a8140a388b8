// Behaviour edits that the graph and the forms share. Each edit selects what it creates.

import type { Point } from '../../../core/geometry/point.ts';
import { freeName } from '../../../core/scene/edits/names.ts';
import { removeState } from '../../../core/scene/edits/npc-rules.ts';
import { newId } from '../../../core/scene/ids.ts';
import { type Behaviour, newState, type Transition } from '../../../core/scene/npcs/behaviours.ts';
import { condition } from '../../../core/scene/npcs/calls.ts';
import type { Reference } from '../../../core/scene/references/reference.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
import { behaviourIndex, chooseInGraph, currentRules, editorOf, editRules, npcView } from '../npcs/index.ts';
import { freePosition, laidOut } from './graphs/layout.ts';

const openOne = (editor: EditorStores) => currentRules(editor).behaviours[behaviourIndex(editor)];

/** Without a condition, the transition would fire at once and the first state would never be seen. */
const newTransition = (from: Reference, to: Reference): Transition => ({
  from,
  to,
  conditions: [condition(from ? 'done' : 'event')],
  actions: [],
});

export const editOpenBehaviour = (editor: EditorStores) => editorOf(editor, 'behaviours', behaviourIndex(editor));

export function addBehaviour(editor: EditorStores, model?: Behaviour): void {
  const { behaviours } = currentRules(editor);
  const name = freeName(behaviours, model?.name ?? 'New behaviour');
  const added = {
    states: [newState(newId([]), 'Idle')],
    transitions: [],
    values: [],
    ...model,
    id: newId(behaviours),
    name,
  };
  editRules(editor, model ? 'Duplicate behaviour' : 'Add behaviour', () => ({ behaviours: [...behaviours, added] }));
  npcView(editor).setState({ behaviourIndex: behaviours.length });
  chooseInGraph(editor, { kind: 'behaviour' });
}

/** If `from` is given, also adds a transition from that state. */
export function addState(editor: EditorStores, at?: Point, from?: Reference): void {
  const behaviour = laidOut(openOne(editor));
  const { states, transitions } = behaviour;
  const { x, y } = at ?? freePosition(states);
  const state = newState(newId(states), freeName(states, 'New state'), { x: Math.round(x), y: Math.round(y) });
  editOpenBehaviour(editor)('Add state', () => ({
    ...behaviour,
    states: [...states, state],
    transitions: from === undefined ? transitions : [...transitions, newTransition(from, state.id)],
  }));
  chooseInGraph(editor, { kind: 'state', index: states.length });
}

export function addTransition(editor: EditorStores, from: Reference, to: Reference): void {
  const { transitions } = openOne(editor);
  editOpenBehaviour(editor)('Add transition', (each) => ({
    ...each,
    transitions: [...transitions, newTransition(from, to)],
  }));
  chooseInGraph(editor, { kind: 'transition', index: transitions.length });
}

export function deleteChosen(editor: EditorStores): void {
  const { graphChoice: choice } = npcView(editor).getState();
  if (!openOne(editor) || (choice.kind !== 'state' && choice.kind !== 'transition')) return;
  const { states, transitions } = openOne(editor);
  const edit = editOpenBehaviour(editor);
  if (choice.kind === 'state' && states[choice.index])
    edit('Delete state', (each) => removeState(each, states[choice.index].id));
  else if (choice.kind === 'transition' && transitions[choice.index]) {
    edit('Delete transition', (each) => ({ ...each, transitions: transitions.toSpliced(choice.index, 1) }));
  }
  npcView(editor).setState({ graphChoice: { kind: 'behaviour' } });
}

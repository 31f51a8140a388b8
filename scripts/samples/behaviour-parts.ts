// Shorthand for writing a sample's behaviours. They are written with names, which `bindNames` turns into ids.
import {
  type Behaviour,
  type Condition,
  type NpcRules,
  newState,
  type State,
  type Transition,
} from '../../core/scene/npcs/behaviours.ts';
import { condition } from '../../core/scene/npcs/calls.ts';
import type { GridPoint } from './scene-parts.ts';

/** Between neighbours in the graph editor, with room for a transition's label. */
const GRAPH_STEP = { x: 270, y: 120 };

export const placeInGraph = ([column, row]: GridPoint) => ({ x: column * GRAPH_STEP.x, y: row * GRAPH_STEP.y });

export function state(name: string, place: GridPoint, animation: string, actions: Partial<State> = {}): State {
  return newState(0, name, { ...placeInGraph(place), animation, ...actions });
}

export function transition(from: string, to: string, ...conditions: Condition[]): Transition {
  return { from, to, conditions, actions: [] };
}

export type Unnumbered<T> = Omit<T, 'id'>;
type Lists = 'behaviours' | 'decisionTrees' | 'units' | 'factions';
export type BehaviourDraft = Unnumbered<Behaviour>;

const numbered = <T>(elements: T[]) => elements.map((element, index) => ({ ...element, id: index + 1 }));

export function numberedRules(
  draft: Omit<NpcRules, Lists> & { [List in Lists]: Unnumbered<NpcRules[List][number]>[] },
): NpcRules {
  return {
    ...draft,
    behaviours: numbered(draft.behaviours.map((each) => ({ ...each, states: numbered(each.states) }))),
    decisionTrees: numbered(draft.decisionTrees),
    units: numbered(draft.units),
    factions: numbered(draft.factions),
  };
}

export const done = condition('done');
export const hears = (event: string) => condition('event', { event });
export const after = (seconds: number) => condition('timer', { seconds });

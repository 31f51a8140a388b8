// Shorthand for writing a sample's behaviours.
import { type Condition, newState, type State, type Transition } from '../../core/scene/npcs/behaviours.ts';
import { condition } from '../../core/scene/npcs/calls.ts';
import type { Place } from './scene-parts.ts';

/** Between neighbours in the graph editor, with room for a transition's label. */
const GRAPH_STEP = { x: 270, y: 120 };

export const placeInGraph = ([column, row]: Place) => ({ x: column * GRAPH_STEP.x, y: row * GRAPH_STEP.y });

export function state(name: string, place: Place, animation: string, actions: Partial<State> = {}): State {
  return newState(name, { ...placeInGraph(place), animation, ...actions });
}

export function transition(from: string, to: string, ...conditions: Condition[]): Transition {
  return { from, to, conditions, actions: [] };
}

export const done = condition('done');
export const hears = (event: string) => condition('event', { event });
export const after = (seconds: number) => condition('timer', { seconds });

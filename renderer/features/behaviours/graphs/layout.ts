import { Graph, layout } from '@dagrejs/dagre';
import type { Point } from '../../../../core/geometry/point.ts';
import type { Behaviour } from '../../../../core/scene/npcs/behaviours.ts';
import { findReferred, type Reference } from '../../../../core/scene/references/reference.ts';

export const NODE = { width: 132, height: 44 };

/** The top left corner of each node, in ranks from left to right. */
export function rankedPositions(
  ids: readonly Reference[],
  links: readonly (readonly [Reference, Reference])[],
  gap: Point,
): Point[] {
  const graph = new Graph().setGraph({ rankdir: 'LR', ranksep: gap.x, nodesep: gap.y });
  const nodes = ids.map(() => ({ ...NODE, x: 0, y: 0 }));
  for (const [index, node] of nodes.entries()) graph.setNode(`node ${index}`, node);
  for (const ends of links) {
    const [from, to] = ends.map((id) => ids.indexOf(id));
    if (from >= 0 && to >= 0 && from !== to) graph.setEdge(`node ${from}`, `node ${to}`, {});
  }
  layout(graph);
  return nodes.map(({ x, y }) => ({ x: Math.round(x - NODE.width / 2), y: Math.round(y - NODE.height / 2) }));
}

/** The id of the state at a transition's end, or the end as it is if there is no such state. */
export function stateOf({ states }: Behaviour, end: Reference): Reference {
  return findReferred(states, end)?.id ?? end;
}

export function tidied(behaviour: Behaviour): Behaviour {
  const { states, transitions } = behaviour;
  const positions = rankedPositions(
    states.map(({ id }) => id),
    transitions.map(({ from, to }) => [stateOf(behaviour, from), stateOf(behaviour, to)]),
    { x: 130, y: 64 },
  );
  return {
    ...behaviour,
    anyState: undefined,
    states: states.map((state, index) => ({ ...state, ...positions[index] })),
  };
}

/** A behaviour written in a text editor may have no node positions. */
export function laidOut(behaviour: Behaviour): Behaviour {
  const { states } = behaviour;
  return states.length > 1 && states.every(({ x, y }) => !x && !y) ? tidied(behaviour) : behaviour;
}

/** Moves the state with that id, or "Any state" for ''. */
export function withBoxAt(behaviour: Behaviour, state: Reference, { x, y }: Point): Behaviour {
  const position = { x: Math.round(x), y: Math.round(y) };
  if (state === '') return { ...behaviour, anyState: position };
  return {
    ...behaviour,
    states: behaviour.states.map((each) => (each.id === state ? { ...each, ...position } : each)),
  };
}

/** A position to the right of all the nodes. */
export function freePosition(positions: readonly Point[]): Point {
  const last = positions.toSorted((a, b) => a.x - b.x).at(-1);
  return last ? { x: last.x + NODE.width + 130, y: last.y } : { x: 0, y: 0 };
}

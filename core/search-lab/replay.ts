// Reads a finished search as it was at any step.
import type { Point } from '../geometry/point.ts';
import { NONE, type Steps } from './journal.ts';

export type NodeState = 'unseen' | 'open' | 'closed';

export function stateAt({ nodes }: Steps, node: number, step: number): NodeState {
  if (nodes.closedAt[node] <= step) return 'closed';
  return nodes.openedAt[node] <= step ? 'open' : 'unseen';
}

/** The node's current opening at that step. `NONE` while the node is unseen. */
export function openingAt({ nodes, openings, expansions }: Steps, node: number, step: number): number {
  if (step > 0 && openings.node[expansions[step - 1]] === node) return expansions[step - 1];
  if (nodes.closedAt[node] <= step) return expansions[nodes.closedAt[node] - 1];
  let opening = nodes.lastOpening[node];
  while (opening !== NONE && openings.step[opening] > step) opening = openings.earlier[opening];
  return opening;
}

export function scoresOf({ nodes, openings }: Steps, opening: number) {
  const [g, h] = [openings.g[opening], nodes.h[openings.node[opening]]];
  return { g, h, f: g + h };
}

export function countsAt({ nodes: { openedAt, closedAt } }: Steps, step: number) {
  let [seen, closed] = [0, 0];
  for (; seen < openedAt.length && openedAt[seen] <= step; seen++) if (closedAt[seen] <= step) closed++;
  return { open: seen - closed, closed };
}

export function positionOf({ nodes }: Steps, node: number): Point {
  return { x: nodes.x[node], y: nodes.y[node] };
}

/** The openings from a start to this one. */
export function trailTo({ openings }: Steps, last: number): number[] {
  const trail: number[] = [];
  for (let opening = last; opening !== NONE; opening = openings.parent[opening]) trail.push(opening);
  return trail.reverse();
}

/** The sections that are walked along the openings, with a link between each two. */
export function sectionsAlong(steps: Steps, trail: readonly number[]): Point[][] {
  const { openings, transitions } = steps;
  const sections: Point[][] = [[]];
  for (const opening of trail) {
    const at = openings.transition[opening];
    if (at !== NONE && opening !== trail[0]) {
      const [from, to] = [at, at + 2].map((index) => ({ x: transitions[index], y: transitions[index + 1] }));
      sections[sections.length - 1].push(from);
      if (from.x !== to.x || from.y !== to.y) sections.push([to]);
    }
    sections[sections.length - 1].push(positionOf(steps, openings.node[opening]));
  }
  return sections;
}

import { InputError } from '../errors.ts';
import { magnitude } from '../geometry/point.ts';

/** Breaks ties in favour of the node nearer the goal. It is just larger than any rounding error. */
const TIE_BREAK = 1 + 1e-9;
/** More than any `order`, so that depth-first takes the first move of the latest step, as a recursive search would. */
const ORDER_RANGE = 2 ** 24;

/**
 * The five algorithms share one search loop, which always expands the open node with the lowest rank. `g` is the cost
 * so far and `h` the weighted estimate of the rest. `order` counts the nodes as they are opened, and `step` counts the
 * expansions.
 */
export const RANKS = {
  'depth-first': (_g, _h, order, step) => order / ORDER_RANGE - step,
  'breadth-first': (_g, _h, order) => order,
  dijkstra: (g) => g,
  greedy: (_g, h) => h,
  'a-star': (g, h) => g + h * TIE_BREAK,
} satisfies Record<string, (g: number, h: number, order: number, step: number) => number>;

/** Each gives a distance from the horizontal and vertical differences between two points. */
export const HEURISTICS = {
  manhattan: (across, down) => across + down,
  diagonal: (across, down) => Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down),
  euclidean: magnitude,
} satisfies Record<string, (across: number, down: number) => number>;

export type Algorithm = keyof typeof RANKS;
export type Heuristic = keyof typeof HEURISTICS;

export interface Strategy {
  algorithm: Algorithm;
  heuristic: Heuristic;
  /** Multiplies A*'s estimate. Zero or more. */
  weight: number;
  /** The most moves that a route may have. Null for no limit. */
  depthLimit: number | null;
}

export function usesHeuristic(algorithm: Algorithm): boolean {
  return algorithm === 'greedy' || algorithm === 'a-star';
}

export function checkStrategy({ weight, depthLimit }: Strategy): void {
  if (!(Number.isFinite(weight) && weight >= 0)) {
    throw new InputError(`The weight must be a finite number of zero or more, not ${weight}.`);
  }
  if (depthLimit !== null && !(Number.isInteger(depthLimit) && depthLimit >= 1)) {
    throw new InputError(`The depth limit must be a whole number of 1 or more, not ${depthLimit}.`);
  }
}

// The graph crosses borders only at its nodes. That can hide the best route if it is short, or crosses very often.
import type { Detail } from '../graph/visibility-graph.ts';

/** As shares of a route's cost: how wrong any one crossing may be, and all those on the route together. */
export const MAX_GATE_ERROR = 0.03;
const MAX_SUM_OF_ERRORS = 0.06;
/** The finer graph has about this many gates on a border that costs as much to walk as the route. */
const GATES_PER_ROUTE = 32;
/** Between borders a tile apart, walking from one gate to the next costs 8 times a node's error. This halves the gap. */
const GAP_PER_ERROR = 4;

/** Costs are rounded to powers of two, so that few graphs are kept. */
function powerOfTwoFrom(cost: number): number {
  let power = 1;
  while (power < cost) power *= 2;
  while (power >= 2 * cost) power /= 2;
  return power;
}

/** The graph on which to search again for a route of that cost, or null if the usual one was fine enough. */
export function finerDetail(cost: number, worstError: number, onRoute: { sum: number; count: number }): Detail | null {
  const crossesOften = onRoute.sum > MAX_SUM_OF_ERRORS * cost;
  if (!(cost > 0 && (crossesOften || worstError > MAX_GATE_ERROR * cost))) return null;
  const maxEdgeCost = powerOfTwoFrom(cost);
  const maxGapCost = maxEdgeCost / GATES_PER_ROUTE;
  if (!crossesOften) return { maxGapCost, maxEdgeCost };
  return {
    maxGapCost: Math.min(maxGapCost / 2, powerOfTwoFrom((GAP_PER_ERROR * onRoute.sum) / onRoute.count)),
    maxEdgeCost,
  };
}

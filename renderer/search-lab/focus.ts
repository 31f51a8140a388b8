import type { Point } from '../../core/geometry/point.ts';
import { NONE } from '../../core/search-lab/journal.ts';
import { openingAt, scoresOf, stateAt } from '../../core/search-lab/replay.ts';
import { nodeAt } from '../../core/search-lab/stage.ts';
import type { Moment } from './playback.ts';

/** The node whose scores are shown: the one under the pointer if the search has met it, else the last expanded. */
export function nodeInFocus({ stage, step }: Moment, pointer: Point | undefined) {
  const under = pointer ? nodeAt(stage, pointer) : NONE;
  const pointed = under === NONE ? NONE : openingAt(stage, under, step);
  const opening = pointed !== NONE ? pointed : step > 0 ? stage.expansions[step - 1] : 0;
  const node = stage.openings.node[opening];
  return { node, opening, isPointed: pointed !== NONE, state: stateAt(stage, node, step), ...scoresOf(stage, opening) };
}

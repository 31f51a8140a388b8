import type { Point } from '../../../core/geometry/point.ts';
import { nodeAt } from '../../../core/search-lab/graph-layout.ts';
import { NONE } from '../../../core/search-lab/journal.ts';
import { openingAt, scoresOf, stateAt } from '../../../core/search-lab/replay.ts';
import type { Moment } from './playback.ts';

/** The node whose scores are shown: the one under the pointer if the search has met it, else the last expanded. */
export function nodeInFocus({ layout, step }: Moment, pointer: Point | undefined) {
  const under = pointer ? nodeAt(layout, pointer) : NONE;
  const pointed = under === NONE ? NONE : openingAt(layout, under, step);
  const opening = pointed !== NONE ? pointed : step > 0 ? layout.expansions[step - 1] : 0;
  const node = layout.openings.node[opening];
  return {
    node,
    opening,
    isPointed: pointed !== NONE,
    state: stateAt(layout, node, step),
    ...scoresOf(layout, opening),
  };
}

import { defineViewSlice } from '../../kernel/view/view-slice.ts';

/** The branches taken from a decision tree's root. */
export type DecisionPath = readonly ('yes' | 'no')[];

/** What the Details panel shows. States and transitions are given by index, which a rename does not change. */
export type GraphChoice =
  | { kind: 'behaviour' }
  | { kind: 'anyState' }
  | { kind: 'state' | 'transition'; index: number }
  | { kind: 'tree' }
  | { kind: 'decision'; path: DecisionPath };

interface NpcView {
  behaviourIndex: number;
  treeIndex: number;
  graphChoice: GraphChoice;
}

export const npcView = defineViewSlice<NpcView>(
  { behaviourIndex: 0, treeIndex: 0, graphChoice: { kind: 'behaviour' } },
  { withProject: ['behaviourIndex', 'treeIndex', 'graphChoice'] },
);

/** What a click does to a running game. */
export type PlayAction = 'pick' | 'order' | 'crate' | 'player';

/** The branches taken from a decision tree's root. */
export type DecisionPath = readonly ('yes' | 'no')[];

/** What the Details panel shows. States and transitions go by their place in the list, which a rename keeps. */
export type GraphChoice =
  | { kind: 'behaviour' }
  | { kind: 'anyState' }
  | { kind: 'state' | 'transition'; index: number }
  | { kind: 'tree' }
  | { kind: 'decision'; path: DecisionPath };

/** The part of the view that is about NPCs. */
export interface NpcView {
  behaviourIndex: number;
  treeIndex: number;
  graphChoice: GraphChoice;
  playAction: PlayAction;
  orderKey: string | null;
  playerFaction: string | null;
}

export const FIRST_NPC_VIEW: NpcView = {
  behaviourIndex: 0,
  treeIndex: 0,
  graphChoice: { kind: 'behaviour' },
  playAction: 'pick',
  orderKey: null,
  playerFaction: null,
};

import { defineViewSlice } from '../../kernel/view/view-slice.ts';

/** What a click does to a running game. */
export type PlayAction = 'pick' | 'order' | 'crate' | 'player';

interface PlayView {
  playAction: PlayAction;
  orderKey: string | null;
  playerFaction: string | null;
}

export const playView = defineViewSlice<PlayView>(
  { playAction: 'pick', orderKey: null, playerFaction: null },
  { withProject: ['playAction', 'orderKey', 'playerFaction'] },
);

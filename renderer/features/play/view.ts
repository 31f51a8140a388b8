import type { Editor } from '../../kernel/editor.ts';
import { currentProject, type EditorStores } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import { factionNames } from '../npcs/index.ts';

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

/** The faction that the user has chosen for the player. Null if there is no choice, or that faction is gone. */
export function chosenFaction(editor: EditorStores): string | null {
  const chosen = playView(editor).getState().playerFaction;
  return chosen === '' || (chosen && factionNames(currentProject(editor)).includes(chosen)) ? chosen : null;
}

/** Without sprites, each NPC is a disc of its true size. */
export const showsSprites = ({ preferences }: Editor) => preferences.getState().sprites !== false;

import { showGame } from '../../canvas/animation/clock.ts';
import { defineService } from '../../kernel/service.ts';
import { isPlayed, objectView } from '../objects/index.ts';
import { browserGameHost } from './browser-game-host.ts';
import { createPlayback, type Playback } from './playback.ts';

export const INTERACT = 'interact';

export const playbackOf = defineService((editor): Playback => {
  const isSteering = () =>
    editor.tools.getState().toolId === INTERACT && Boolean(playback.getState().snapshot?.playerId);
  const playback: Playback = createPlayback(editor, browserGameHost(isSteering));
  playback.subscribe(({ snapshot }) => {
    showGame(editor, snapshot);
    const inPlay = snapshot !== null;
    if (inPlay !== isPlayed(editor)) objectView(editor).setState({ inPlay });
  });
  return playback;
});

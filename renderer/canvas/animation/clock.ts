import type { Actor } from '../../../core/runtime/types.ts';
import type { Editor } from '../../kernel/editor.ts';

export interface Clock {
  milliseconds: number;
  /** It keeps real time. Otherwise it stands still, or whatever moves it also asks for the redraws. */
  isRunning: boolean;
}

/** What the map's art shows of a running game. */
export interface ShownGame {
  /** In seconds. */
  time: number;
  /** The objects that play another clip than their first. */
  actors: readonly Actor[];
}

export const STOPPED: Clock = { milliseconds: 0, isRunning: false };

export const realClock = (): Clock => ({ milliseconds: performance.now(), isRunning: true });

let reducedMotion: MediaQueryList | undefined;

/** Until the user chooses, they play unless the system asks for less motion. */
export function playsAnimations({ preferences }: Pick<Editor, 'preferences'>): boolean {
  const { animations } = preferences.getState();
  reducedMotion ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  return typeof animations === 'boolean' ? animations : !reducedMotion?.matches;
}

export const editorClock = (editor: Editor) => (playsAnimations(editor) ? realClock() : STOPPED);

const games = new WeakMap<Editor, ShownGame | null>();

export const shownGame = (editor: Editor) => games.get(editor) ?? null;

/** Play calls this at each of its steps, and with null when it stops. */
export function showGame(editor: Editor, game: ShownGame | null): void {
  games.set(editor, game);
}

/** The map keeps a running game's time, so that it shows the frames that a player would see. */
export function mapClock(editor: Editor): Clock {
  const game = shownGame(editor);
  return game ? { milliseconds: 1000 * game.time, isRunning: false } : editorClock(editor);
}

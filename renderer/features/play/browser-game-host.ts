import { wrap } from 'comlink';
import type { GameService } from './game.ts';
import type { GameHost } from './playback.ts';
import { readSteering } from './steering.ts';

/** Runs each game in its own worker, so that a reset can stop even a long bake at once. */
export function browserGameHost(takesKeys: () => boolean): GameHost {
  return {
    start() {
      const thread = new Worker(new URL('./play.worker.ts', import.meta.url), { type: 'module' });
      const service = wrap<GameService>(thread);
      let fail: (error: Error) => void = () => {};
      thread.onerror = ({ message }) => fail(new Error(message || 'Its worker did not start. Save, then reload.'));
      return {
        advance: (tick) =>
          new Promise((resolve, reject) => {
            fail = reject;
            service.advance(tick).then(resolve, reject);
          }),
        end: () => thread.terminate(),
      };
    },
    nextFrame: () => new Promise(requestAnimationFrame),
    steering: readSteering(takesKeys),
  };
}

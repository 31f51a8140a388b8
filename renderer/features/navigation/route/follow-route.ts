import { messageOf } from '../../../kernel/notices.ts';
import type { WorkerClient } from '../../../kernel/workers/client.ts';
import type { NavigationQueries } from '../queries/index.ts';
import type { RouteAnswer, RouteQuestion } from '../queries/route.ts';

export const NO_ROUTE: RouteAnswer = { route: null, isSearching: false };

/** A provisional route stands this long before the search goes on, since the next edit would only start it again. */
const REST_MILLISECONDS = 80;

interface RouteWatcher {
  question(): RouteQuestion | null;
  onAnswer(answer: RouteAnswer): void;
  onError(message: string): void;
}

/** Asks for the route after every change. A long search goes on in slices, until it ends or the next change comes. */
export function followRoute(worker: WorkerClient<NavigationQueries>, { question, onAnswer, onError }: RouteWatcher) {
  let searching = new AbortController();

  async function search(signal: AbortSignal): Promise<void> {
    for (let asked = question(); asked && !signal.aborted; asked = question()) {
      const route = await worker.ask('continueRoute', asked, signal);
      if (route && !signal.aborted) return onAnswer({ route, isSearching: false });
    }
  }

  worker.watch('route', {
    question,
    onAnswer(answer) {
      searching.abort();
      onAnswer(answer ?? NO_ROUTE);
      if (!answer?.isSearching) return;
      searching = new AbortController();
      const { signal } = searching;
      const goOn = () => search(signal).catch((error: unknown) => signal.aborted || onError(messageOf(error)));
      setTimeout(goOn, answer.route ? REST_MILLISECONDS : 0);
    },
    onError(message) {
      searching.abort();
      onError(message);
    },
  });
}

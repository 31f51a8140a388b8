import { type Endpoint, wrap } from 'comlink';
import { deltaBetween } from '../../core/protocol/delta.ts';
import type { Project } from '../../core/scene/project.ts';
import { currentProject, currentScene, sceneKey, type Workbench } from '../document/current.ts';
import { messageOf } from '../document/notices.ts';
import type { Answer, QueryName, Question } from './query-table.ts';
import type { Reply, Service, Update } from './service.ts';
import type { BakeProgress } from './still-baking.ts';

export interface Watcher<Name extends QueryName> {
  /** Read after every change to the document or the view. Null when there is nothing to ask. */
  question(): Question<Name> | null;
  /** Gets null when there is no question, or another scene has come into view. */
  onAnswer(answer: Answer<Name> | null): void;
  onError(message: string): void;
  /** The answer waits for a long bake. */
  onProgress?(progress: BakeProgress): void;
  onBusy?(busy: boolean): void;
  /** Asks only once a stroke or drag is over, which leaves the processor to the mesh and the route. */
  afterGesture?: boolean;
}

export type WorkerClient = ReturnType<typeof createWorkerClient>;

/** The page's side of the worker, which holds a baked copy of the scene in view. */
export function createWorkerClient(bench: Workbench, endpoint: Endpoint) {
  const service = wrap<Service>(endpoint);
  let sent: { project: Project; visit: number } | null = null;
  /** Counts the scenes that have come into view, so that one seen before still starts afresh. */
  let visit = 0;
  let visited = sceneKey(bench);

  function currentVisit(): number {
    if (visited !== sceneKey(bench)) visit++;
    visited = sceneKey(bench);
    return visit;
  }

  function takeUpdate(): Update | null {
    const before = sent;
    sent = { project: currentProject(bench), visit: currentVisit() };
    if (before?.visit === sent.visit)
      return before.project === sent.project ? null : { delta: deltaBetween(before.project, sent.project) };
    return { delta: deltaBetween(before?.project, sent.project), sceneId: currentScene(bench).id };
  }

  function send<Name extends QueryName>(name: Name, question: Question<Name>): Promise<Reply<Name>> {
    // Comlink's proxy type drops the link between a name and its answer.
    return service.ask(takeUpdate(), name, question) as Promise<Reply<Name>>;
  }

  /** Asks once, about the document as it is when any long bake is done. `signal` gives up on that bake. */
  async function ask<Name extends QueryName>(
    name: Name,
    question: Question<Name>,
    signal?: AbortSignal,
  ): Promise<Answer<Name>> {
    for (;;) {
      signal?.throwIfAborted();
      const reply = await send(name, question);
      if ('answer' in reply) return reply.answer;
    }
  }

  /** Asks whenever the document or the question changes. Changes made while it waits become one more question. */
  function watch<Name extends QueryName>(name: Name, watcher: Watcher<Name>): () => void {
    let asked: { project: Project; question: string } | null = null;
    let shownVisit = currentVisit();
    /** The visit of the question that is out. Another scene's need not wait for its answer. */
    let waitingIn: number | null = null;
    let stopped = false;

    function follow(): void {
      let question = watcher.question();
      if (shownVisit !== currentVisit() || (asked && !question)) {
        shownVisit = currentVisit();
        asked = null;
        watcher.onAnswer(null);
        question = watcher.question();
      }
      const waiting = waitingIn === shownVisit;
      if (waiting || stopped || (watcher.afterGesture && bench.document.getState().gesture)) return;
      const now = { project: currentProject(bench), question: JSON.stringify(question) };
      const current = !question || (asked?.project === now.project && asked.question === now.question);
      watcher.onBusy?.(!current);
      if (current || !question) return;
      asked = now;
      const askedIn = shownVisit;
      waitingIn = askedIn;
      const wanted = () => !stopped && asked === now;
      const hear = (reply: Reply<Name>) => {
        if ('answer' in reply) return watcher.onAnswer(reply.answer);
        asked = { ...now, question: '' };
        return watcher.onProgress?.(reply.progress);
      };
      void send(name, question)
        .then(
          (reply) => wanted() && hear(reply),
          (error: unknown) => wanted() && watcher.onError(messageOf(error)),
        )
        .finally(() => {
          if (waitingIn === askedIn) waitingIn = null;
          if (!stopped) follow();
        });
    }

    const subscriptions = [bench.document.subscribe(follow), bench.view.subscribe(follow)];
    follow();
    return () => {
      stopped = true;
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }

  return { ask, watch };
}

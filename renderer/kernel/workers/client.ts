import { type Endpoint, wrap } from 'comlink';
import { deltaBetween } from '../../../core/protocol/delta.ts';
import type { Project } from '../../../core/scene/project.ts';
import { messageOf } from '../notices.ts';
import { currentProject, currentScene, type EditorStores, sceneKey } from '../view/current.ts';
import { allScenes, type ProjectPart } from './project-parts.ts';
import type { Answer, QueryTable, Question } from './query.ts';
import type { QueryServer, Reply, Update } from './server.ts';
import type { BakeProgress } from './still-baking.ts';

export interface Watcher<Query extends QueryTable[string]> {
  /** Read after every change to the document or the view. Null when there is nothing to ask. */
  question(): Question<Query> | null;
  /** Gets null when there is no question, or another scene has come into view. */
  onAnswer(answer: Answer<Query> | null): void;
  onError(message: string): void;
  /** The answer waits for a long bake. */
  onProgress?(progress: BakeProgress): void;
  onBusy?(busy: boolean): void;
  /** Asks only after a stroke or drag has ended, which leaves the processor to the mesh and the route. */
  afterGesture?: boolean;
}

/** Asks one feature's queries. */
export interface WorkerClient<Table extends QueryTable> {
  /** Asks once, about the document as it is when any long bake has finished. `signal` stops the wait. */
  ask<Name extends keyof Table & string>(
    name: Name,
    question: Question<Table[Name]>,
    signal?: AbortSignal,
  ): Promise<Answer<Table[Name]>>;
  /**
   * Asks whenever the document or the question changes. Changes made while it waits become one more question.
   * Returns a function that stops it.
   */
  watch<Name extends keyof Table & string>(name: Name, watcher: Watcher<Table[Name]>): () => void;
}

export interface WorkerConnection {
  /** Give it the type of the feature's `QUERIES`. Import only the type, so that the queries stay in the worker. */
  client<Table extends QueryTable>(): WorkerClient<Table>;
}

/** The page's side of the worker, which holds a baked copy of the scene in view. */
export function connectWorker(
  editor: EditorStores,
  endpoint: Endpoint,
  partOf: ProjectPart = allScenes,
): WorkerConnection {
  const server = wrap<QueryServer>(endpoint);
  let sent: { project: Project; part: Project; epoch: number } | null = null;
  /** Increases whenever a scene comes into view, so that returning to an earlier scene also starts afresh. */
  let epoch = 0;
  let shownScene = sceneKey(editor);

  function currentEpoch(): number {
    if (shownScene !== sceneKey(editor)) epoch++;
    shownScene = sceneKey(editor);
    return epoch;
  }

  function takeUpdate(): Update | null {
    const [project, scene] = [currentProject(editor), currentScene(editor)];
    const isSameScene = sent?.epoch === currentEpoch();
    if (isSameScene && sent?.project === project) return null;
    const part = partOf(project, scene);
    const delta = deltaBetween(sent?.part, part);
    sent = { project, part, epoch: currentEpoch() };
    return isSameScene ? { delta } : { delta, sceneId: scene.id };
  }

  function send<Query extends QueryTable[string]>(name: string, question: Question<Query>) {
    // The link between a name and its answer is lost on the way to the worker. `WorkerClient` checks it.
    return server.ask(takeUpdate(), name, question as never) as Promise<Reply<Answer<Query>>>;
  }

  async function ask<Query extends QueryTable[string]>(name: string, question: Question<Query>, signal?: AbortSignal) {
    for (;;) {
      signal?.throwIfAborted();
      const reply = await send<Query>(name, question);
      if ('answer' in reply) return reply.answer;
    }
  }

  function watch<Query extends QueryTable[string]>(name: string, watcher: Watcher<Query>): () => void {
    let asked: { project: Project; question: string } | null = null;
    let shownEpoch = currentEpoch();
    /** The epoch of the pending question. A question about another scene does not wait for its answer. */
    let waitingIn: number | null = null;
    let stopped = false;

    function follow(): void {
      let question = watcher.question();
      if (shownEpoch !== currentEpoch() || (asked && !question)) {
        shownEpoch = currentEpoch();
        asked = null;
        watcher.onAnswer(null);
        question = watcher.question();
      }
      const waiting = waitingIn === shownEpoch;
      if (waiting || stopped || (watcher.afterGesture && editor.document.getState().gesture)) return;
      const now = { project: currentProject(editor), question: JSON.stringify(question) };
      const current = !question || (asked?.project === now.project && asked.question === now.question);
      watcher.onBusy?.(!current);
      if (current || !question) return;
      asked = now;
      const askedIn = shownEpoch;
      waitingIn = askedIn;
      const wanted = () => !stopped && asked === now;
      const hear = (reply: Reply<Answer<Query>>) => {
        if ('answer' in reply) return watcher.onAnswer(reply.answer);
        asked = { ...now, question: '' };
        return watcher.onProgress?.(reply.progress);
      };
      void send<Query>(name, question)
        .then(
          (reply) => wanted() && hear(reply),
          (error: unknown) => wanted() && watcher.onError(messageOf(error)),
        )
        .finally(() => {
          if (waitingIn === askedIn) waitingIn = null;
          if (!stopped) follow();
        });
    }

    const subscriptions = [editor.document.subscribe(follow), editor.view.subscribe(follow)];
    follow();
    return () => {
      stopped = true;
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }

  return { client: () => ({ ask, watch }) };
}

import { applyDelta, type Delta } from '../../../core/protocol/delta.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { QueryTable } from './query.ts';
import { type BakeProgress, StillBaking } from './still-baking.ts';
import { WorkerScene } from './worker-scene.ts';

export interface Update {
  /** From the project last sent. */
  delta: Delta;
  /** Given when another scene has come into view. */
  sceneId?: number;
}

/** A reply with `progress` means: ask again. */
export type Reply<Value> = { answer: Value } | { progress: BakeProgress };

export type QueryServer = ReturnType<typeof createQueryServer>;

/**
 * The worker's side. Each question carries the changes since the previous one, so no answer is about an old map.
 * A long bake continues only when asked again, so on few cores it does not compete with a page that is drawing.
 */
export function createQueryServer(tables: readonly QueryTable[]) {
  const queries = new Map<string, QueryTable[string]>();
  for (const [name, query] of tables.flatMap((table) => Object.entries(table))) {
    if (queries.has(name)) throw new Error(`Two features have a worker query called "${name}".`);
    queries.set(name, query);
  }
  let workerScene: WorkerScene | null = null;

  return {
    ask(update: Update | null, name: string, question: never): Reply<unknown> {
      if (update) {
        const project = applyDelta<Project | null>(workerScene?.project ?? null, update.delta);
        if (project && update.sceneId !== undefined) workerScene = new WorkerScene(project, update.sceneId);
        else if (project && workerScene) workerScene.project = project;
      }
      if (!workerScene) throw new Error('The worker was asked about a scene before it was given one.');
      const query = queries.get(name);
      if (!query) throw new Error(`The worker has no query called "${name}".`);
      try {
        return { answer: query(workerScene, question) };
      } catch (error) {
        if (!(error instanceof StillBaking)) throw error;
        return { progress: error.progress };
      }
    },
  };
}

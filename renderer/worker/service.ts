import { applyDelta, type Delta } from '../../core/protocol/delta.ts';
import type { Project } from '../../core/scene/project.ts';
import { type Answer, QUERIES, type QueryName, type Question } from './query-table.ts';
import { type BakeProgress, StillBaking } from './still-baking.ts';
import { WorkerScene } from './worker-scene.ts';

export interface Update {
  /** From the project last sent. */
  delta: Delta;
  /** Given when another scene has come into view. */
  sceneId?: number;
}

/** A reply with `progress` means: ask again. */
export type Reply<Name extends QueryName> = { answer: Answer<Name> } | { progress: BakeProgress };

export type Service = ReturnType<typeof createService>;

const queries: { [Name in QueryName]: (workerScene: WorkerScene, question: Question<Name>) => Answer<Name> } = QUERIES;

/**
 * The worker's side. Each question brings with it what changed since the last, so no answer is about an old map.
 * A long bake goes on only when asked again, so on few cores it gives way to a page that is busy drawing.
 */
export function createService() {
  let workerScene: WorkerScene | null = null;

  return {
    ask<Name extends QueryName>(update: Update | null, name: Name, question: Question<Name>): Reply<Name> {
      if (update) {
        const project = applyDelta<Project | null>(workerScene?.project ?? null, update.delta);
        if (project && update.sceneId !== undefined) workerScene = new WorkerScene(project, update.sceneId);
        else if (project && workerScene) workerScene.project = project;
      }
      if (!workerScene) throw new Error('The worker was asked about a scene before it was given one.');
      try {
        return { answer: queries[name](workerScene, question) };
      } catch (error) {
        if (!(error instanceof StillBaking)) throw error;
        return { progress: error.progress };
      }
    },
  };
}

import type { Project } from '../../core/scene/project.ts';
import { applyDelta, type Delta } from '../document/delta.ts';
import { type Answer, QUERIES, type QueryName, type Question } from './query-table.ts';
import { World } from './world.ts';

export interface Update {
  /** From the project last sent. */
  delta: Delta;
  /** Given when another scene has come into view. */
  sceneId?: number;
}

export type Service = ReturnType<typeof createService>;

const queries: { [Name in QueryName]: (world: World, question: Question<Name>) => Answer<Name> } = QUERIES;

/** The worker's side. Each question brings with it what changed since the last, so no answer is about an old map. */
export function createService() {
  let world: World | null = null;
  return {
    ask<Name extends QueryName>(update: Update | null, name: Name, question: Question<Name>): Answer<Name> {
      if (update) {
        const project = applyDelta<Project | null>(world?.project ?? null, update.delta);
        if (project && update.sceneId !== undefined) world = new World(project, update.sceneId);
        else if (project && world) world.project = project;
      }
      if (!world) throw new Error('The worker was asked about a scene before it was given one.');
      return queries[name](world, question);
    },
  };
}

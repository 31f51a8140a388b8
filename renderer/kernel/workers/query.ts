import type { WorkerScene } from './worker-scene.ts';

/** A feature's worker queries by name. Each takes the scene and one question. Questions and answers are plain data. */
export type QueryTable = Record<string, (workerScene: WorkerScene, question: never) => unknown>;

export type Question<Query extends QueryTable[string]> = Parameters<Query>[1];
export type Answer<Query extends QueryTable[string]> = ReturnType<Query>;

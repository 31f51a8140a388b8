import { type BakeOptions, planBake } from '../bake/bake-project.ts';
import { findNamed } from '../errors.ts';
import { exportFiles, exportFormatOf } from '../formats/export.ts';
import type { ExportResult } from '../formats/files.ts';
import type { ProjectBundle } from '../scene/project.ts';
import { bakeOnThreads } from './bake-on-threads.ts';
import type { CacheStore } from './cache-store.ts';
import { ExportCache } from './export-cache.ts';
import { type IndexOptions, indexOnThreads } from './index-on-threads.ts';
import type { Threads } from './pool.ts';

export interface ExportProgress {
  /** As the user is shown it. */
  stage: 'Baking' | 'Indexing routes' | 'Writing';
  /** Of the stage, from 0 to 1, once it has reported any. */
  share?: number;
}

export interface ExportOptions extends Pick<BakeOptions, 'agents'>, Pick<IndexOptions, 'indexBudget'> {
  /** The name of the only scene to export. */
  scene?: string;
  /** With one, only the scenes that have changed are baked and indexed. The bytes are the same. */
  cache?: CacheStore;
  onProgress?: (progress: ExportProgress) => void;
}

/** The whole of an export but the writing to disk, as the command line and the editor both run it. */
export async function bakeAndExport(
  bundle: ProjectBundle,
  fileName: string,
  threads: Threads,
  { agents, scene, indexBudget, cache: store, onProgress }: ExportOptions = {},
): Promise<ExportResult> {
  const { hasIndexes } = exportFormatOf(fileName);
  const { project } = bundle;
  const scenes = scene === undefined ? project.scenes : [findNamed(project.scenes, scene, 'scene')];
  const picked = { ...bundle, project: { ...project, scenes } };
  const begin = (stage: ExportProgress['stage']) => {
    onProgress?.({ stage });
    return (done: number, total: number) => onProgress?.({ stage, share: done / total });
  };
  const options = { agents, onProgress: begin('Baking') };
  const cache = store && (await ExportCache.open(store, planBake(picked, agents).project));
  let baked = await (cache ? cache.bake(picked, threads, options.onProgress) : bakeOnThreads(picked, threads, options));
  // Saved after each stage, so that a cancelled export does not lose its bake.
  await cache?.save();
  if (hasIndexes) {
    const results = cache?.indexResults();
    baked = await indexOnThreads(baked, threads, { indexBudget, results, onProgress: begin('Indexing routes') });
    await cache?.save();
  }
  begin('Writing');
  return exportFiles(baked, fileName, project.scenes);
}

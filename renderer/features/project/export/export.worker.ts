import '../../../kernel/no-eval.ts';
import { expose, transfer } from 'comlink';
import type { ProjectBundle } from '../../../../core/scene/project.ts';
import { bakeAndExport, type ExportOptions } from '../../../../core/threads/bake-and-export.ts';
import type { CacheStore } from '../../../../core/threads/cache-store.ts';
import { WEB_THREADS } from './web-threads.ts';

async function runExport(
  bundle: ProjectBundle,
  fileName: string,
  scene: string | undefined,
  cache: CacheStore,
  onProgress?: ExportOptions['onProgress'],
) {
  const result = await bakeAndExport(bundle, fileName, WEB_THREADS, { scene, cache, onProgress });
  return transfer(result, [...new Set(result.files.map(({ bytes }) => bytes.buffer))]);
}

export type RunExport = typeof runExport;

expose(runExport);

import '../../../kernel/no-eval.ts';
import { expose, transfer } from 'comlink';
import { applyDelta, type Delta } from '../../../../core/protocol/delta.ts';
import type { Project, ProjectBundle } from '../../../../core/scene/project.ts';
import { bakeAndExport, type ExportOptions } from '../../../../core/threads/bake-and-export.ts';
import type { CacheStore } from '../../../../core/threads/cache-store.ts';
import { WEB_THREADS } from './web-threads.ts';

let lastProject: Project | undefined;

/** `change` is from the project of this worker's last export. */
async function runExport(
  { change, images }: { change: Delta; images: ProjectBundle['images'] },
  fileName: string,
  scene: string | undefined,
  cache: CacheStore,
  onProgress?: ExportOptions['onProgress'],
) {
  const project = applyDelta(lastProject, change);
  if (!project) throw new Error('The export was sent no project.');
  lastProject = project;
  const result = await bakeAndExport({ project, images, warnings: [] }, fileName, WEB_THREADS, {
    scene,
    cache,
    onProgress,
  });
  return transfer(result, [...new Set(result.files.map(({ bytes }) => bytes.buffer))]);
}

export type RunExport = typeof runExport;

expose(runExport);

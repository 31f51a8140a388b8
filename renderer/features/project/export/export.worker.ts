import '../../../kernel/no-eval.ts';
import { expose } from 'comlink';
import type { ProjectBundle } from '../../../../core/scene/project.ts';
import { bakeAndExport, type ExportOptions } from '../../../../core/threads/bake-and-export.ts';
import { WEB_THREADS } from './web-threads.ts';

function runExport(bundle: ProjectBundle, fileName: string, scene?: string, onProgress?: ExportOptions['onProgress']) {
  return bakeAndExport(bundle, fileName, WEB_THREADS, { scene, onProgress });
}

export type RunExport = typeof runExport;

expose(runExport);

import '../editor/no-eval.ts';
import { expose } from 'comlink';
import { bakeProject } from '../../core/bake/bake-project.ts';
import { exportFiles } from '../../core/formats/export.ts';
import type { ProjectBundle } from '../../core/scene/project.ts';

async function bakeAndExport(bundle: ProjectBundle, fileName: string, scene?: string) {
  return exportFiles(await bakeProject(bundle), fileName, { scene });
}

export type BakeAndExport = typeof bakeAndExport;

expose(bakeAndExport);

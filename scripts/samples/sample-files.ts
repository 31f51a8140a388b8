import type { OutputFile } from '../../core/formats/files.ts';
import { writeProject } from '../../core/formats/native/write.ts';
import type { ProjectBundle } from '../../core/scene/project.ts';
import { buildKeep } from './keep/project.ts';
import { buildRiverRescue } from './river-rescue/project.ts';

/** By the name of its folder under resources/samples. */
export const SAMPLES: Record<string, () => ProjectBundle> = { keep: buildKeep, 'river-rescue': buildRiverRescue };

export function sampleFiles({ project, images }: ProjectBundle): OutputFile[] {
  return [...writeProject(project), ...[...images].map(([path, bytes]) => ({ path, bytes }))];
}

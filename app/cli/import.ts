import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/formats/text.ts';
import { withRules } from '../../core/scene/import-rules.ts';
import { withReimport } from '../../core/scene/reimport.ts';
import { absolutePath, removeIfPossible, statOf } from '../disk/disk.ts';
import { openInput } from '../disk/open-input.ts';
import { isProjectFolder, requireFreeFolder, saveProject } from '../disk/project-folder.ts';
import { ImageStore } from '../workspace/images.ts';
import { type RuleOptions, readInput, rulesOf } from './input.ts';
import { EXIT, tell, withProgress } from './terminal.ts';

export interface ImportOptions extends RuleOptions {
  output: string;
  update?: boolean;
}

export function importCommand(paths: string[], options: ImportOptions): number {
  const folder = absolutePath(options.output);
  const current = isProjectFolder(folder) && options.update ? openInput(folder) : null;
  if (!current && isProjectFolder(folder)) {
    throw new InputError(`${folder}: This folder already holds a project. --update replaces its scenes and tilesets.`);
  }
  if (!current) requireFreeFolder(folder);

  const input = readInput(paths, withRules(current?.project.source?.rules ?? [], rulesOf(options)));
  const project = current ? withReimport(current.project, input.project) : input.project;
  const images = new ImageStore();
  if (input.origin.kind === 'folder') images.findIn(input.origin.path, project);
  else images.hold(input);
  const plan = images.planSave(project, folder);

  const isNewFolder = !statOf(folder);
  try {
    withProgress('Writing', () =>
      saveProject(folder, plan.project, { images: plan.copies, known: current?.fingerprint }),
    );
  } catch (error) {
    if (isNewFolder) removeIfPossible(folder);
    throw error;
  }
  tell(`Wrote ${options.output}: ${counted(project.scenes.length, 'scene')}, ${counted(plan.copies.length, 'image')}.`);
  return EXIT.success;
}

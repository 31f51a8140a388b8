import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/formats/text.ts';
import { withRules } from '../../core/scene/import-rules.ts';
import { type MergeChange, mergeProjects } from '../../core/scene/merge/merge.ts';
import { isEqual } from '../../core/scene/merge/plain-data.ts';
import type { Project } from '../../core/scene/project.ts';
import { absolutePath } from '../disk/disk.ts';
import { openInput, projectFolderAt, updateProject } from '../disk/open-input.ts';
import { isProjectFolder, requireFreeFolder, saveProject } from '../disk/project-folder.ts';
import { ImageStore } from '../workspace/images.ts';
import { type RuleOptions, readInput, rulesOf } from './input.ts';
import { EXIT, tell, warn, withProgress } from './terminal.ts';

export interface ImportOptions extends RuleOptions {
  output: string;
  update?: boolean;
}

/** Conflicts are always listed in full. */
const MOST_CHANGES_LISTED = 50;

function tellChanges(changes: readonly MergeChange[]): void {
  const others = changes.filter(({ kind }) => kind !== 'conflict');
  for (const { message } of others.slice(0, MOST_CHANGES_LISTED)) tell(message);
  if (others.length > MOST_CHANGES_LISTED) tell(`And ${counted(others.length - MOST_CHANGES_LISTED, 'more change')}.`);
  for (const { kind, message } of changes) if (kind === 'conflict') tell(`conflict: ${message}`);
  if (!changes.length) tell('The project is up to date with its sources.');
}

function importAnew(paths: string[], options: RuleOptions, images: ImageStore): Project {
  const input = readInput(paths, rulesOf(options));
  if (input.origin.kind === 'folder') images.findIn(input.origin.path, input.project);
  else images.hold(input);
  return input.projectToKeep();
}

function update(current: Project, folder: string, paths: string[], options: RuleOptions, images: ImageStore): Project {
  images.findIn(folder, current);
  // Another project shares no record with this one, so all that differs is kept from both.
  if (paths.some((path) => projectFolderAt(absolutePath(path)))) {
    const { project, changes } = mergeProjects(null, current, importAnew(paths, options, images));
    images.findIn(folder, current);
    tellChanges(changes);
    return project;
  }
  const remembered = current.source?.rules ?? [];
  // A rules file is the whole list, so that a rule which was deleted from it goes.
  const rules = withRules(options.rules?.length ? [] : remembered, rulesOf(options));
  const request = { add: paths, rules: isEqual(rules, remembered) ? undefined : rules };
  const updated = withProgress('Reading', () => updateProject(current, request, images.takenPaths(folder)));
  for (const solid of updated.report?.solids ?? []) tell(`solid: ${solid}`);
  warn(updated.warnings);
  tellChanges(updated.changes);
  images.hold(updated);
  return updated.project;
}

export function importCommand(paths: string[], options: ImportOptions): number {
  const folder = absolutePath(options.output);
  const current = isProjectFolder(folder) && options.update ? openInput(folder) : null;
  if (!current && isProjectFolder(folder)) {
    throw new InputError(`${folder}: This folder already holds a project. --update merges the maps into it.`);
  }
  if (!current) requireFreeFolder(folder);

  const images = new ImageStore();
  warn(current?.warnings ?? []);
  const project = current
    ? update(current.project, folder, paths, options, images)
    : importAnew(paths, options, images);
  const plan = images.planSave(project, folder);

  const saving = { images: plan.copies, known: current?.fingerprint, written: current?.written, isNew: !current };
  withProgress('Writing', () => saveProject(folder, plan.project, saving));
  tell(`Wrote ${options.output}: ${counted(project.scenes.length, 'scene')}, ${counted(plan.copies.length, 'image')}.`);
  return EXIT.success;
}

import { InputError } from '../../core/errors.ts';
import type { ImportReport } from '../../core/formats/import.ts';
import { PROJECT_FILE } from '../../core/formats/native/layout.ts';
import type { ParsedFiles } from '../../core/formats/native/parsed-files.ts';
import { readProject } from '../../core/formats/native/read.ts';
import type { WrittenScenes } from '../../core/formats/native/written-scenes.ts';
import { fileNameOf, folderOf, foldName, joinPath } from '../../core/formats/paths.ts';
import { readSources } from '../../core/formats/sources/reading.ts';
import { followingProject } from '../../core/formats/sources/record.ts';
import { type Update, type UpdateRequest, updateFromSources } from '../../core/formats/sources/update.ts';
import { withSourcePaths } from '../../core/scene/edits/source-paths.ts';
import type { ImportRule, Project, ProjectBundle } from '../../core/scene/project.ts';
import { WatchedFiles } from './changes.ts';
import { absolutePath, diskFiles, statOf } from './disk.ts';
import { type Fingerprint, fingerprintOf, isProjectFolder } from './project-folder.ts';

export interface Input extends ProjectBundle {
  origin: { kind: 'folder' | 'import'; path: string };
  report: ImportReport | null;
  /** Empty for an import. */
  fingerprint: Fingerprint;
  /** For the next save. An import has none. */
  written?: WrittenScenes;
  /** The project with the record of its sources, which takes time to make. An export does without. */
  projectToKeep(): Project;
}

/** Another program's save seldom overlaps more than one reading. */
const MOST_READINGS = 4;

/** Reads again if a file changed meanwhile, so that a save in progress never shows as half old and half new. */
function readSteadily<T>(files: WatchedFiles, read: () => T): T {
  for (let reading = 1; reading < MOST_READINGS; reading++) {
    try {
      const result = read();
      if (!files.hasChanged()) return result;
    } catch (error) {
      if (!files.hasChanged()) throw error;
    }
  }
  return read();
}

function readFolder(files: WatchedFiles, folder: string, parsed?: ParsedFiles): Input {
  files.watch(joinPath(folder, PROJECT_FILE));
  if (!isProjectFolder(folder)) {
    throw new InputError(`${folder}: This folder is not a Polku project: it has no ${PROJECT_FILE}.`);
  }
  const { files: own, project: stored, ...rest } = readProject(files, folder, parsed);
  const project = withSourcePaths(stored, (path) => joinPath(folder, path));
  return {
    ...rest,
    project,
    projectToKeep: () => project,
    origin: { kind: 'folder', path: folder },
    report: null,
    fingerprint: fingerprintOf(own),
  };
}

function readMaps(files: WatchedFiles, paths: string[], rules: readonly ImportRule[]): Input {
  const reading = readSources(files, paths, rules);
  const { images, warnings, report } = reading;
  return {
    ...{ images, warnings, report, origin: { kind: 'import', path: paths[0] }, fingerprint: {} },
    project: { ...reading.project, source: { paths, rules: [...rules] } },
    projectToKeep: () => followingProject(reading, paths),
  };
}

/** Merges the changes of the project's sources into it. `files` learns what was read, even on failure. */
export function updateProject(
  project: Project,
  { add, move, rules }: UpdateRequest,
  takenImagePaths: readonly string[],
  files = new WatchedFiles(),
): Update {
  const request = { rules, add: add?.map(absolutePath), move: move && { ...move, to: absolutePath(move.to) } };
  return readSteadily(files, () => updateFromSources(files, project, request, takenImagePaths));
}

/** The project's folder, if the path is that or the project's main file. */
export function projectFolderAt(path: string): string | null {
  if (foldName(fileNameOf(path)) === PROJECT_FILE) return folderOf(path);
  // An empty folder holds no maps either, and is best explained as a project that is not there.
  return statOf(path)?.isDirectory() && (isProjectFolder(path) || !diskFiles.list(path).length) ? path : null;
}

/** Opens a project, or imports maps and folders of maps. `files` learns what was read, even on failure. */
export function openInput(
  given: string | readonly string[],
  rules: readonly ImportRule[] = [],
  files = new WatchedFiles(),
  parsed?: ParsedFiles,
): Input {
  const paths = [...new Set([given].flat().map(absolutePath))];
  const folder = paths.map(projectFolderAt).find((each) => each !== null);
  if (folder === undefined) return readSteadily(files, () => readMaps(files, paths, rules));
  if (paths.length > 1) throw new InputError(`${folder}: Only maps and folders of maps can be imported together.`);
  if (rules.length)
    throw new InputError(`${paths[0]}: This is a project, and choices of what is solid apply to imports.`);
  return readSteadily(files, () => readFolder(files, folder, parsed));
}

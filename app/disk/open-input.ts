import { InputError } from '../../core/errors.ts';
import { type ImportReport, importMap } from '../../core/formats/import.ts';
import { PROJECT_FILE } from '../../core/formats/native/layout.ts';
import { readProject } from '../../core/formats/native/read.ts';
import { fileNameOf, folderOf, foldName, joinPath } from '../../core/formats/paths.ts';
import { withSourcePaths } from '../../core/scene/edits/source-paths.ts';
import type { ImportRule, ProjectBundle } from '../../core/scene/project.ts';
import { WatchedFiles } from './changes.ts';
import { absolutePath, diskFiles, statOf } from './disk.ts';
import { type Fingerprint, fingerprintOf, isProjectFolder } from './project-folder.ts';

export interface Input extends ProjectBundle {
  origin: { kind: 'folder' | 'import'; path: string };
  report: ImportReport | null;
  /** Empty for an import. */
  fingerprint: Fingerprint;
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

function readFolder(files: WatchedFiles, folder: string): Input {
  files.watch(joinPath(folder, PROJECT_FILE));
  if (!isProjectFolder(folder)) {
    throw new InputError(`${folder}: This folder is not a Polku project: it has no ${PROJECT_FILE}.`);
  }
  const { files: own, project, ...rest } = readProject(files, folder);
  return {
    ...rest,
    project: withSourcePaths(project, (path) => joinPath(folder, path)),
    origin: { kind: 'folder', path: folder },
    report: null,
    fingerprint: fingerprintOf(own),
  };
}

export function readMaps(files: WatchedFiles, paths: string[], rules: readonly ImportRule[]): Input {
  const imported = importMap(files, paths, { rules });
  const project = { ...imported.project, source: { paths, rules: [...rules] } };
  return { ...imported, project, origin: { kind: 'import', path: paths[0] }, fingerprint: {} };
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
): Input {
  const paths = [...new Set([given].flat().map(absolutePath))];
  const folder = paths.map(projectFolderAt).find((each) => each !== null);
  if (folder === undefined) return readSteadily(files, () => readMaps(files, paths, rules));
  if (paths.length > 1) throw new InputError(`${folder}: Only maps and folders of maps can be imported together.`);
  if (rules.length)
    throw new InputError(`${paths[0]}: This is a project, and choices of what is solid apply to imports.`);
  return readSteadily(files, () => readFolder(files, folder));
}

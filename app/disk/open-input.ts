import { InputError } from '../../core/errors.ts';
import { type ImportReport, importMap } from '../../core/formats/import.ts';
import { PROJECT_FILE } from '../../core/formats/native/layout.ts';
import { readProject } from '../../core/formats/native/read.ts';
import { fileNameOf, folderOf, foldName, joinPath } from '../../core/formats/paths.ts';
import type { ImportRule, ProjectBundle } from '../../core/scene/project.ts';
import { WatchedFiles } from './changes.ts';
import { absolutePath, statOf } from './disk.ts';
import { type Fingerprint, fingerprintOf, isProjectFolder, withSourcePath } from './project-folder.ts';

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
    project: withSourcePath(project, (path) => joinPath(folder, path)),
    origin: { kind: 'folder', path: folder },
    report: null,
    fingerprint: fingerprintOf(own),
  };
}

export function readMap(files: WatchedFiles, path: string, rules: readonly ImportRule[]): Input {
  const imported = importMap(files, path, { rules });
  const project = { ...imported.project, source: { path, rules: [...rules] } };
  return { ...imported, project, origin: { kind: 'import', path }, fingerprint: {} };
}

/** Opens a project, by its folder or its main file, or imports a map. `files` learns what was read, even on failure. */
export function openInput(given: string, rules: readonly ImportRule[] = [], files = new WatchedFiles()): Input {
  const path = absolutePath(given);
  const isMainFile = foldName(fileNameOf(path)) === PROJECT_FILE;
  const isFolder = statOf(path)?.isDirectory();
  if (!isMainFile && !isFolder) return readSteadily(files, () => readMap(files, path, rules));
  if (rules.length) throw new InputError(`${path}: This is a project, and choices of what is solid apply to imports.`);
  return readSteadily(files, () => readFolder(files, isFolder ? path : folderOf(path)));
}

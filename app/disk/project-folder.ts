import { createHash } from 'node:crypto';
import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { MANIFEST_FILE, PRIVATE_FOLDER, PROJECT_FILE } from '../../core/formats/native/layout.ts';
import { withCommittedSave } from '../../core/formats/native/manifest.ts';
import { writeProject } from '../../core/formats/native/write.ts';
import type { WrittenScenes } from '../../core/formats/native/written-scenes.ts';
import { foldName, joinPath, relativePath } from '../../core/formats/paths.ts';
import { withSourcePaths } from '../../core/scene/edits/source-paths.ts';
import type { Project } from '../../core/scene/project.ts';
import { commitSave, finishEarlierSave, makePrivateFolder, moveIntoPlace } from './commit.ts';
import { diskFiles, holds, ifPossible, onDisk, removeIfPossible, statOf } from './disk.ts';
import { isLocked, type RenewLock, withLock } from './lock.ts';

/** A hash of each of a project's own files, by its path in the folder. */
export type Fingerprint = Record<string, string>;

export class ChangedOnDiskError extends InputError {}

const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('base64');

export function fingerprintOf(files: Iterable<readonly [string, Uint8Array]>): Fingerprint {
  return Object.fromEntries([...files].map(([path, bytes]) => [path, hashOf(bytes)]));
}

/** The first file that is no longer as the fingerprint has it. */
export function changedFile(folder: string, fingerprint: Fingerprint): string | undefined {
  return Object.keys(fingerprint).find((path) => {
    const bytes = ifPossible(() => withCommittedSave(diskFiles, folder).read(joinPath(folder, path)));
    return !bytes || hashOf(bytes) !== fingerprint[path];
  });
}

export function isProjectFolder(folder: string): boolean {
  return [PROJECT_FILE, MANIFEST_FILE].some((path) => ifPossible(() => statOf(joinPath(folder, path))));
}

/** Hidden files, such as a new repository's, do not count. */
function isFreeFolder(folder: string): boolean {
  const isHidden = (name: string) => /^(\..*|thumbs\.db|desktop\.ini)$/i.test(name);
  return !isProjectFolder(folder) && diskFiles.list(folder).every(isHidden);
}

export function requireFreeFolder(folder: string): void {
  if (statOf(folder)?.isDirectory() === false) throw new InputError(`${folder}: This is a file. Choose a folder.`);
  if (isProjectFolder(folder)) {
    throw new InputError(`${folder}: This folder already holds a project. Choose a new or empty folder.`);
  }
  if (!isFreeFolder(folder)) {
    throw new InputError(`${folder}: This folder holds other files. Choose a new or empty folder.`);
  }
}

export interface SaveOptions {
  images: readonly OutputFile[];
  /** The folder's files as they were last read or saved. None for a new project. */
  known?: Fingerprint;
  /** Refuses a folder that is not new or empty. */
  isNew?: boolean;
  overwrite?: boolean;
  /** Kept from save to save, it makes them quicker. */
  written?: WrittenScenes;
  /** Called as soon as readers see the new project, which is so even if the save then throws. */
  onCommit?(saved: Fingerprint): void;
}

/** Leaves the whole old project or the whole new one, whatever fails. Files that would not change are not touched. */
export function saveProject(folder: string, project: Project, options: SaveOptions): void {
  const own = writeProject(
    withSourcePaths(project, (path) => relativePath(folder, path)),
    options.written,
  );
  if (options.isNew) requireFreeFolder(folder);
  const isMissing = !statOf(folder);
  const privateFolder = joinPath(folder, PRIVATE_FOLDER);
  try {
    onDisk(folder, () => makePrivateFolder(folder));
    withLock(privateFolder, (renewLock) => replaceFiles(folder, own, options, renewLock));
  } catch (error) {
    // Another process may have chosen the same new folder.
    if (isMissing && !isLocked(privateFolder) && isFreeFolder(folder)) removeIfPossible(folder);
    throw error;
  }
}

function replaceFiles(folder: string, own: readonly OutputFile[], options: SaveOptions, renewLock: RenewLock): void {
  const { images, known = {}, isNew, overwrite, onCommit } = options;
  // Again, since another process may have taken the folder while this one waited for the lock.
  if (isNew) requireFreeFolder(folder);
  finishEarlierSave(folder, renewLock);

  const inFolder = (path: string) => joinPath(folder, path);
  const differs = ({ path, bytes }: OutputFile) => !holds(inFolder(path), bytes);
  const changed = own.filter(differs);
  const knownNames = new Set(Object.keys(known).map(foldName));
  const inTheWay = changed.find(({ path }) => !knownNames.has(foldName(path)) && statOf(inFolder(path)));
  const conflict = overwrite ? undefined : (changedFile(folder, known) ?? inTheWay?.path);
  if (conflict) throw new ChangedOnDiskError(`${inFolder(conflict)} has changed on disk, and saving would replace it.`);

  const ownNames = new Set(own.map(({ path }) => foldName(path)));
  const removed = Object.keys(known).filter((path) => !ownNames.has(foldName(path)));
  const manifest = commitSave(folder, [...images.filter(differs), ...changed], removed, renewLock);
  onCommit?.(fingerprintOf(own.map(({ path, bytes }) => [path, bytes])));
  try {
    moveIntoPlace(folder, manifest, renewLock);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message} The whole save is kept in the project's .polku folder; save again to finish.`,
    );
  }
}

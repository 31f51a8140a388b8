// The maps and folders that a project follows.

import { InputError } from '../../errors.ts';
import type { Project } from '../../scene/project.ts';
import type { FileSource } from '../files.ts';
import { isFolder } from '../importing/find-maps.ts';
import { fileNameOf, folderOf, isInsidePath, relativePath } from '../paths.ts';

/** One that is there but cannot be read counts, so that the import says why. */
export function isPresent(files: FileSource, path: string): boolean {
  try {
    return isFolder(files, path) || files.read(path) !== null;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** `followed` with the `given` ones. One that has the name of a missing one, or of the only file, takes its place. */
export function withInputs(files: FileSource, followed: readonly string[], given: readonly string[]): string[] {
  const isFollowed = (path: string) => followed.some((each) => each === path || isInsidePath(relativePath(each, path)));
  const added = new Set(given.filter((path) => !isFollowed(path)));
  const isOnlyFile = (path: string) => followed.length === 1 && given.length === 1 && !isFolder(files, path);
  const kept = followed.map((path) => {
    const namesake = [...added].find((each) => fileNameOf(each) === fileNameOf(path));
    const hasMoved = namesake && !given.includes(path) && (isOnlyFile(path) || !isPresent(files, path));
    return hasMoved && added.delete(namesake) ? namesake : path;
  });
  return [...kept, ...added];
}

/** The files whose change calls for an update, and the folders in which a new map would. */
export function pathsToWatch({ source, scenes }: Project): string[] {
  const { paths = [], record } = source ?? {};
  const maps = scenes.flatMap((scene) => scene.source?.path ?? []);
  const isInFolder = (map: string) => paths.some((path) => path !== map && isInsidePath(relativePath(path, map)));
  return [...paths, ...maps, ...maps.filter(isInFolder).map(folderOf), ...Object.keys(record?.files ?? {})];
}

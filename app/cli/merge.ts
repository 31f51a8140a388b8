import { spawnSync } from 'node:child_process';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../../core/errors.ts';
import { mergeFile } from '../../core/formats/native/merging/merge-file.ts';
import { isInsidePath, joinPath, relativePath } from '../../core/formats/paths.ts';
import { withSourcePaths } from '../../core/scene/edits/source-paths.ts';
import { type MergeChange, mergeProjects } from '../../core/scene/merge/merge.ts';
import { absolutePath, diskFiles, onDisk, patiently, statOf } from '../disk/disk.ts';
import { openInput } from '../disk/open-input.ts';
import { isProjectFolder, saveProject } from '../disk/project-folder.ts';
import { EXIT, placeText, print, warn } from './terminal.ts';

/** `git merge-file` exits with its number of conflicts, up to this. Above it, git has failed. */
const MOST_TEXT_CONFLICTS = 127;

function printConflicts(changes: readonly MergeChange[]): number {
  const conflicts = changes.filter(({ kind }) => kind === 'conflict');
  for (const { message, place } of conflicts) {
    print(`conflict${place.point ? ` at ${placeText(place.point)}` : ''}: ${message}`);
  }
  return conflicts.length ? EXIT.negative : EXIT.success;
}

/** Does what git would have done without a driver. */
function mergeAsText(base: string, ours: string, theirs: string): number {
  const labels = ['ours', 'base', 'theirs'].flatMap((label) => ['-L', label]);
  const { status, error, stderr } = spawnSync('git', ['merge-file', ...labels, ours, base, theirs], {
    encoding: 'utf8',
  });
  if (status !== null && status <= MOST_TEXT_CONFLICTS) return status ? EXIT.negative : EXIT.success;
  throw new InputError(`This is not a file of Polku's, and git could not merge it: ${error?.message ?? stderr.trim()}`);
}

function readFile(file: string): Uint8Array {
  const bytes = diskFiles.read(file);
  if (!bytes) throw new InputError(`${file}: There is no such file.`);
  return bytes;
}

function mergeFiles(base: string, ours: string, theirs: string): number {
  const merged = mergeFile({ base: readFile(base), ours: readFile(ours), theirs: readFile(theirs) });
  if (!merged) return mergeAsText(base, ours, theirs);
  onDisk(ours, () => patiently(() => writeFileAtomic.sync(ours, Buffer.from(merged.bytes))));
  warn(merged.warnings);
  const status = printConflicts(merged.changes);
  if (merged.newIds.some(({ kind }) => kind !== 'layer')) {
    print(
      'Something of theirs has a new id. Where their other files use the old one, they now mean ours or nothing. ' +
        'To mend that, merge the whole project folders: see "Whole projects" in the manual\'s teamwork page.',
    );
  }
  return status;
}

function mergeFolders(...folders: [base: string, ours: string, theirs: string]): number {
  const home = folders[1];
  const [base, ours, theirs] = folders.map((folder) => {
    if (!isProjectFolder(folder)) throw new InputError(`${folder}: Give three project folders, or three files.`);
    const input = openInput(folder);
    // Each copy of the project has its sources at the same place, seen from its own folder.
    return { ...input, project: withSourcePaths(input.project, (path) => joinPath(home, relativePath(folder, path))) };
  });
  const { project, changes } = mergeProjects(base.project, ours.project, theirs.project);
  const images = [...theirs.images]
    .filter(([path]) => isInsidePath(path) && !base.images.has(path) && !statOf(joinPath(home, path)))
    .map(([path, bytes]) => ({ path, bytes }));
  // Git may have put their new scenes in the folder already.
  saveProject(home, project, { images, known: ours.fingerprint, overwrite: true });
  return printConflicts(changes);
}

/** Writes the result to `ours`. */
export function mergeCommand(...given: [base: string, ours: string, theirs: string]): number {
  const [base, ours, theirs] = given.map(absolutePath);
  return statOf(ours)?.isDirectory() ? mergeFolders(base, ours, theirs) : mergeFiles(base, ours, theirs);
}

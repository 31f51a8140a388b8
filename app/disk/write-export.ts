import fs from 'node:fs';
import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { folderOf, isAbsolutePath, joinPath, normalizePath } from '../../core/formats/paths.ts';
import { ownedName, sweepOwnedFiles } from './claims.ts';
import { holds, ifPossible, makeFolder, onDisk, realPath, removeIfPossible, rename, statOf } from './disk.ts';
import type { ExportHistory } from './export-history.ts';
import { type RenewLock, withLock } from './lock.ts';

const TEMPORARY_PREFIX = '.polku-';

/** Protects the files beside the one that the user has named. */
export interface SiblingGuard {
  named: string;
  history: ExportHistory;
  /** Gets the files that would be replaced though no export wrote them. It throws, or returns more files to write. */
  onForeignFiles(files: OutputFile[]): OutputFile[];
}

function placeOf(folder: string, path: string): string {
  if (isAbsolutePath(path) || /^(\.\.(\/|$)|$)/.test(normalizePath(path)) || path.includes('\0')) {
    throw new InputError(`${path}: An export's files must lie inside its folder.`);
  }
  return joinPath(folder, path);
}

/** Each file is replaced by one rename, so that a game watching it never reads half. */
function replaceTogether(files: readonly OutputFile[], renewLock: RenewLock): void {
  const undoSteps: (() => void)[] = [];
  const temporaries: string[] = [];
  const besides = (file: string) => {
    temporaries.push(joinPath(folderOf(file), TEMPORARY_PREFIX + ownedName()));
    return temporaries[temporaries.length - 1];
  };
  const stage = ({ path, bytes }: OutputFile) => {
    renewLock();
    const madeFolder = makeFolder(folderOf(path));
    if (madeFolder) undoSteps.push(() => removeIfPossible(madeFolder));
    const draft = besides(path);
    fs.writeFileSync(draft, bytes, { flush: true });
    const backup = files.length > 1 && statOf(path) ? besides(path) : null;
    if (backup) fs.copyFileSync(path, backup, fs.constants.COPYFILE_FICLONE);
    return { path, draft, backup };
  };
  try {
    for (const { path, draft, backup } of files.map((file) => onDisk(file.path, () => stage(file)))) {
      renewLock();
      onDisk(path, () => rename(draft, path));
      undoSteps.push(() => (backup ? rename(backup, path) : fs.rmSync(path)));
    }
  } catch (error) {
    ifPossible(() => {
      // Without the lock, undoing would spoil the export that has taken it.
      renewLock();
      for (const undo of undoSteps.reverse()) ifPossible(undo);
    });
    throw error;
  } finally {
    temporaries.forEach(removeIfPossible);
  }
}

function requireReplaceable(files: readonly OutputFile[], sources: readonly string[]): void {
  const kept = new Set(sources.map(realPath));
  for (const { path } of files) {
    const present = statOf(path);
    if (!present) continue;
    if (!present.isFile()) throw new InputError(`${path}: A folder or a device has this name. Choose another.`);
    if (kept.has(realPath(path))) {
      throw new InputError(`${path}: The export would overwrite a file that it is made from. Choose another place.`);
    }
  }
}

/** Returns the further files that the guard wants written. */
function guardSiblings(all: readonly OutputFile[], changed: readonly OutputFile[], guard: SiblingGuard): OutputFile[] {
  const isSibling = ({ path }: OutputFile) => path !== guard.named;
  if (!all.some(isSibling)) return [];
  const foreign = guard.history.foreignFiles(changed.filter(isSibling).map(({ path }) => path));
  const further = foreign.length ? guard.onForeignFiles(foreign) : [];
  // Before the writing, so that the files of an export which is killed halfway are known too.
  guard.history.add(all);
  return further;
}

/** Runs `work` in a folder that is made if need be, and leaves no empty new folder if it fails. */
function inFolder(folder: string, work: () => void): void {
  const outermost = onDisk(folder, () => makeFolder(folder));
  try {
    work();
  } catch (error) {
    for (let made = folder; outermost; made = folderOf(made)) {
      ifPossible(() => fs.rmdirSync(made));
      if (made === outermost) break;
    }
    throw error;
  }
}

/** Writes all of `files` into `folder` or none, and never changes one of `sources`. Returns where they lie. */
export function writeExport(
  folder: string,
  files: readonly OutputFile[],
  sources: readonly string[],
  guard?: SiblingGuard,
): string[] {
  const placed = files.map(({ path, bytes }) => ({ path: placeOf(folder, path), bytes }));
  const write = (renewLock: RenewLock) => {
    for (const each of new Set(placed.map(({ path }) => folderOf(realPath(path))))) {
      sweepOwnedFiles(each, TEMPORARY_PREFIX);
    }
    const changed = placed.filter(({ path, bytes }) => !holds(path, bytes));
    requireReplaceable(changed, sources);
    const further = guard ? guardSiblings(placed, changed, guard) : [];
    const real = [...further, ...changed].map(({ path, bytes }) => ({ path: realPath(path), bytes }));
    replaceTogether(real, renewLock);
  };
  inFolder(folder, () => withLock(folder, write));
  return placed.map(({ path }) => path);
}

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { folderOf, isAbsolutePath, joinPath, normalizePath } from '../../core/formats/paths.ts';
import { holds, ifPossible, onDisk, realPath, removeIfPossible, statOf } from './disk.ts';

function placeOf(folder: string, path: string): string {
  if (isAbsolutePath(path) || /^(\.\.(\/|$)|$)/.test(normalizePath(path)) || path.includes('\0')) {
    throw new InputError(`${path}: An export's files must lie inside its folder.`);
  }
  return joinPath(folder, path);
}

/** Each file is replaced by one rename, so that a game watching it never reads half. */
function replaceTogether(files: readonly OutputFile[]): void {
  const undoSteps: (() => void)[] = [];
  const temporaries: string[] = [];
  const besides = (file: string) => {
    temporaries.push(joinPath(folderOf(file), `.polku-${randomUUID()}`));
    return temporaries[temporaries.length - 1];
  };
  const stage = ({ path, bytes }: OutputFile) => {
    const madeFolder = fs.mkdirSync(folderOf(path), { recursive: true });
    if (madeFolder) undoSteps.push(() => removeIfPossible(madeFolder));
    const draft = besides(path);
    fs.writeFileSync(draft, bytes, { flush: true });
    const backup = files.length > 1 && statOf(path) ? besides(path) : null;
    if (backup) fs.copyFileSync(path, backup, fs.constants.COPYFILE_FICLONE);
    return { path, draft, backup };
  };
  try {
    for (const { path, draft, backup } of files.map((file) => onDisk(file.path, () => stage(file)))) {
      onDisk(path, () => fs.renameSync(draft, path));
      undoSteps.push(() => (backup ? fs.renameSync(backup, path) : fs.rmSync(path)));
    }
  } catch (error) {
    for (const undo of undoSteps.reverse()) ifPossible(undo);
    throw error;
  } finally {
    temporaries.forEach(removeIfPossible);
  }
}

/** Writes all of `files` into `folder` or none, and never changes one of `sources`. Returns where they lie. */
export function writeExport(folder: string, files: readonly OutputFile[], sources: readonly string[]): string[] {
  const placed = files.map(({ path, bytes }) => ({ path: placeOf(folder, path), bytes }));
  const changed = placed.filter(({ path, bytes }) => !holds(path, bytes));
  const kept = new Set(sources.map(realPath));
  for (const { path } of changed) {
    const present = statOf(path);
    if (!present) continue;
    if (!present.isFile()) throw new InputError(`${path}: A folder or a device has this name. Choose another.`);
    if (kept.has(realPath(path))) {
      throw new InputError(`${path}: The export would overwrite a file that it is made from. Choose another place.`);
    }
  }
  replaceTogether(changed.map(({ path, bytes }) => ({ path: realPath(path), bytes })));
  return placed.map(({ path }) => path);
}

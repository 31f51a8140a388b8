import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../core/errors.ts';
import type { FileSource } from '../../core/formats/files.ts';
import { folderOf, joinPath, normalizePath } from '../../core/formats/paths.ts';
import { within } from '../../core/formats/text.ts';
import { enforceLimit } from '../../core/scene/limits.ts';

/** Absolute and with forward slashes, as core/ takes paths. A leading `~` is the home folder. */
export function absolutePath(given: string): string {
  if (given.includes('\0')) throw new InputError('A path cannot hold a null character.');
  return normalizePath(path.resolve(given.replace(/^~(?=$|[\\/])/, () => os.homedir())));
}

const CAUSES: Record<string, string> = {
  EACCES: 'Permission is denied.',
  EBUSY: 'Another program is using it.',
  EDQUOT: 'The disk is full.',
  EEXIST: 'A file is in the way of a folder.',
  EFBIG: 'The file would be larger than this disk, or a limit of the system, allows.',
  EIO: 'The disk could not be read or written. It may be damaged or disconnected.',
  EISDIR: 'This is a folder, not a file.',
  ELOOP: 'Its symbolic links go round in a circle.',
  ENAMETOOLONG: 'The name is too long.',
  ENOENT: 'There is no such file or folder.',
  ENOSPC: 'The disk is full.',
  ENOTDIR: 'A file is in the way of a folder.',
  EPERM: 'Permission is denied, or another program is using it.',
  EROFS: 'The disk is read-only.',
};

/** Told by `errno`, since Electron's errors for files inside the app's archive name no system call. */
export function systemCode(error: unknown): string | null {
  return error instanceof Error && 'code' in error && 'errno' in error ? String(error.code) : null;
}

function causeOf(code: string): string {
  const [, words] = [...getSystemErrorMap().values()].find(([name]) => name === code) ?? [];
  return CAUSES[code] ?? (words ? `The system reports: ${words} (${code}).` : `The system reports ${code}.`);
}

/** Runs `work`, and turns a failure of the system into an InputError that names `place` and the cause. */
export function onDisk<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = systemCode(error);
    if (!code) throw error;
    throw new InputError(`${place}: ${causeOf(code)}`, { cause: error });
  }
}

/** For tidying and conveniences, whose failure must not fail the work that they follow. */
export function ifPossible<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || systemCode(error)) return null;
    throw error;
  }
}

/** Null when there is nothing at `file`. */
export function statOf(file: string): fs.Stats | null {
  return onDisk(file, () => {
    try {
      return fs.statSync(file);
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(systemCode(error) ?? '')) return null;
      throw error;
    }
  });
}

export const diskFiles: FileSource = {
  read(file) {
    const stats = statOf(file);
    if (!stats) return null;
    // Reading a device or a pipe might never end.
    if (!stats.isFile()) throw new InputError(`${file}: This is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
    within(file, () => enforceLimit('fileBytes', stats.size));
    const { buffer, byteOffset, length } = onDisk(file, () => fs.readFileSync(file));
    return new Uint8Array(buffer, byteOffset, length);
  },
  list: (folder) => ifPossible(() => fs.readdirSync(folder)) ?? [],
};

export function holds(file: string, bytes: Uint8Array): boolean {
  const present = statOf(file)?.size === bytes.length && ifPossible(() => diskFiles.read(file));
  return !!present && Buffer.compare(present, bytes) === 0;
}

/** Sees through links and, where the disk ignores it, letter case. A missing file stays as given. */
export function realPath(file: string): string {
  return normalizePath(ifPossible(() => fs.realpathSync.native(file)) ?? file);
}

/** Whether a relative path should follow a folder that has moved. It does unless its file has stayed behind. */
export function movesAlong(file: string, from: string, to: string): boolean {
  const existsIn = (folder: string) => fs.existsSync(joinPath(folder, file));
  return existsIn(to) || !existsIn(from);
}

/** Blocks the thread. */
export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

const RETRY_PAUSES_MILLISECONDS = [10, 20, 50, 100, 200, 400, 800, 1600];

function isBlocked(error: unknown): boolean {
  const isMove = error instanceof Error && 'syscall' in error && /^(rename|unlink|rmdir)$/.test(String(error.syscall));
  return isMove && ['EACCES', 'EBUSY', 'EPERM'].includes(systemCode(error) ?? '');
}

/** On Windows, a virus scanner or a sync client blocks the renaming and removing of a file while it reads it. */
export function patiently<T>(work: () => T): T {
  for (const milliseconds of RETRY_PAUSES_MILLISECONDS) {
    try {
      return work();
    } catch (error) {
      if (!isBlocked(error)) throw error;
      pause(milliseconds);
    }
  }
  return work();
}

export function rename(from: string, to: string): void {
  patiently(() => fs.renameSync(from, to));
}

export function remove(file: string): void {
  patiently(() => fs.rmSync(file, { recursive: true, force: true }));
}

export function removeIfPossible(file: string): void {
  ifPossible(() => fs.rmSync(file, { recursive: true, force: true }));
}

/** Makes a folder and those above it, and returns the outermost that it made. Windows refuses even to try a drive's root. */
export function makeFolder(folder: string): string | undefined {
  if (statOf(folder)?.isDirectory()) return undefined;
  let outermost = folder;
  while (folderOf(outermost) !== outermost && !statOf(folderOf(outermost))) outermost = folderOf(outermost);
  fs.mkdirSync(folder, { recursive: true });
  return outermost;
}

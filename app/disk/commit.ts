// The all-or-nothing save: stage every file, commit with one rename of the manifest, then move the files into place.
import fs from 'node:fs';
import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { MANIFEST_FILE, PRIVATE_FOLDER, STAGING_FOLDER } from '../../core/formats/native/layout.ts';
import { type Manifest, readManifest, stagedPath } from '../../core/formats/native/manifest.ts';
import { folderOf, joinPath } from '../../core/formats/paths.ts';
import {
  diskFiles,
  ifPossible,
  makeFolder,
  onDisk,
  patiently,
  realPath,
  remove,
  removeIfPossible,
  rename,
  statOf,
} from './disk.ts';
import type { RenewLock } from './lock.ts';

/** Makes the project's folder for Polku's working files, and keeps it out of git. */
export function makePrivateFolder(folder: string): void {
  const ignoreFile = joinPath(folder, `${PRIVATE_FOLDER}/.gitignore`);
  // A link may have come with a stranger's repository, and would lead our writes and removals elsewhere.
  for (const file of [folderOf(ignoreFile), ignoreFile]) {
    if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(file);
  }
  makeFolder(folderOf(ignoreFile));
  if (!statOf(ignoreFile)?.size) fs.writeFileSync(ignoreFile, '*\n');
}

/** Orders a folder's renames against a power cut. Windows cannot, and needs it less. */
function flushFolder(folder: string): void {
  ifPossible(() => {
    const descriptor = fs.openSync(folder, 'r');
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** Once this returns, every reader sees the new project. If it throws, they all see the old one. */
export function commitSave(
  folder: string,
  files: readonly OutputFile[],
  removed: string[],
  renewLock: RenewLock,
): Manifest {
  const inFolder = (path: string) => joinPath(folder, path);
  const manifest = { written: files.map(({ path }) => path), removed };
  try {
    onDisk(folder, () => {
      renewLock();
      remove(inFolder(STAGING_FOLDER));
      fs.mkdirSync(inFolder(STAGING_FOLDER));
      for (const [index, { bytes }] of files.entries()) {
        fs.writeFileSync(inFolder(stagedPath(index)), bytes, { flush: true });
        renewLock();
      }
      const draft = inFolder(`${STAGING_FOLDER}/manifest`);
      fs.writeFileSync(draft, JSON.stringify(manifest), { flush: true });
      flushFolder(inFolder(STAGING_FOLDER));
      renewLock();
      rename(draft, inFolder(MANIFEST_FILE));
    });
  } catch (error) {
    ifPossible(() => {
      // Without the lock, the staged files are another save's.
      renewLock();
      if (!statOf(inFolder(MANIFEST_FILE))) remove(inFolder(STAGING_FOLDER));
    });
    throw error;
  }
  flushFolder(inFolder(PRIVATE_FOLDER));
  return manifest;
}

/** Safe to repeat after it is cut short. */
export function moveIntoPlace(folder: string, { written, removed }: Manifest, renewLock: RenewLock): void {
  const inFolder = (path: string) => joinPath(folder, path);
  for (const [index, file] of written.map(inFolder).entries()) {
    const staged = inFolder(stagedPath(index));
    renewLock();
    if (!statOf(staged)) continue;
    onDisk(file, () => {
      makeFolder(folderOf(file));
      rename(staged, file);
    });
  }
  for (const file of removed.map(inFolder)) onDisk(file, () => patiently(() => fs.rmSync(file, { force: true })));
  for (const changed of new Set(written.map(inFolder).map(folderOf))) flushFolder(changed);
  renewLock();
  onDisk(inFolder(MANIFEST_FILE), () => remove(inFolder(MANIFEST_FILE)));
  removeIfPossible(inFolder(STAGING_FOLDER));
}

function leadsOutside(folder: string, path: string): boolean {
  let parent = folderOf(joinPath(folder, path));
  while (!statOf(parent)) parent = folderOf(parent);
  // A drive's root ends in a slash already.
  const withSlash = (each: string) => realPath(each).replace(/\/?$/, '/');
  return !withSlash(parent).startsWith(withSlash(folder));
}

/** Finishes a save that was committed and then cut short, if there is one. */
export function finishEarlierSave(folder: string, renewLock: RenewLock): void {
  const manifest = readManifest(diskFiles, folder);
  if (!manifest) return;
  // This manifest may have come with a stranger's repository, along with a link to somewhere else.
  const stray = [stagedPath(0), ...manifest.written, ...manifest.removed].find((path) => leadsOutside(folder, path));
  if (stray) {
    throw new InputError(
      `${joinPath(folder, MANIFEST_FILE)}: An unfinished save leads out of the project, at ${stray}.`,
    );
  }
  moveIntoPlace(folder, manifest, renewLock);
}

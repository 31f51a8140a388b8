// The all-or-nothing save: stage every file, commit with one rename of the manifest, then move the files into place.
import fs from 'node:fs';
import { InputError } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { MANIFEST_FILE, PRIVATE_FOLDER, STAGING_FOLDER } from '../../core/formats/native/layout.ts';
import { type Manifest, readManifest, stagedPath } from '../../core/formats/native/manifest.ts';
import { folderOf, joinPath } from '../../core/formats/paths.ts';
import { diskFiles, ifPossible, onDisk, realPath, removeIfPossible, statOf } from './disk.ts';

/** Makes the project's folder for Polku's working files, and keeps it out of git. */
export function makePrivateFolder(folder: string): void {
  const ignoreFile = joinPath(folder, `${PRIVATE_FOLDER}/.gitignore`);
  // A link may have come with a stranger's repository, and would lead our writes and removals elsewhere.
  for (const file of [folderOf(ignoreFile), ignoreFile]) {
    if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(file);
  }
  fs.mkdirSync(folderOf(ignoreFile), { recursive: true });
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
export function commitSave(folder: string, files: readonly OutputFile[], removed: string[]): Manifest {
  const inFolder = (path: string) => joinPath(folder, path);
  const manifest = { written: files.map(({ path }) => path), removed };
  try {
    onDisk(folder, () => {
      makePrivateFolder(folder);
      fs.rmSync(inFolder(STAGING_FOLDER), { recursive: true, force: true });
      fs.mkdirSync(inFolder(STAGING_FOLDER));
      for (const [index, { bytes }] of files.entries()) {
        fs.writeFileSync(inFolder(stagedPath(index)), bytes, { flush: true });
      }
      const draft = inFolder(`${STAGING_FOLDER}/manifest`);
      fs.writeFileSync(draft, JSON.stringify(manifest), { flush: true });
      flushFolder(inFolder(STAGING_FOLDER));
      fs.renameSync(draft, inFolder(MANIFEST_FILE));
    });
  } catch (error) {
    if (!ifPossible(() => statOf(inFolder(MANIFEST_FILE)))) removeIfPossible(inFolder(STAGING_FOLDER));
    throw error;
  }
  flushFolder(inFolder(PRIVATE_FOLDER));
  return manifest;
}

/** Safe to repeat after it is cut short. */
export function moveIntoPlace(folder: string, { written, removed }: Manifest): void {
  const inFolder = (path: string) => joinPath(folder, path);
  for (const [index, file] of written.map(inFolder).entries()) {
    const staged = inFolder(stagedPath(index));
    if (!statOf(staged)) continue;
    onDisk(file, () => {
      fs.mkdirSync(folderOf(file), { recursive: true });
      fs.renameSync(staged, file);
    });
  }
  for (const file of removed.map(inFolder)) onDisk(file, () => fs.rmSync(file, { force: true }));
  for (const changed of new Set(written.map(inFolder).map(folderOf))) flushFolder(changed);
  onDisk(inFolder(MANIFEST_FILE), () => fs.rmSync(inFolder(MANIFEST_FILE)));
  removeIfPossible(inFolder(STAGING_FOLDER));
}

function leadsOutside(folder: string, path: string): boolean {
  let parent = folderOf(joinPath(folder, path));
  while (!statOf(parent)) parent = folderOf(parent);
  return !`${realPath(parent)}/`.startsWith(`${realPath(folder)}/`);
}

/** Finishes a save that was committed and then cut short, if there is one. */
export function finishEarlierSave(folder: string): void {
  const manifest = readManifest(diskFiles, folder);
  if (!manifest) return;
  // This manifest may have come with a stranger's repository, along with a link to somewhere else.
  const stray = [stagedPath(0), ...manifest.written, ...manifest.removed].find((path) => leadsOutside(folder, path));
  if (stray) {
    throw new InputError(
      `${joinPath(folder, MANIFEST_FILE)}: An unfinished save leads out of the project, at ${stray}.`,
    );
  }
  moveIntoPlace(folder, manifest);
}

import * as z from 'zod';
import type { FileSource } from '../files.ts';
import { fileNameOf, folderOf, isInsidePath, joinPath } from '../paths.ts';
import { decodeText, parseJson, within } from '../text.ts';
import { fromStored } from './convert.ts';
import { MANIFEST_FILE, STAGING_FOLDER } from './layout.ts';

const insidePath = z.string().refine(isInsidePath, 'expected a path inside the project, with no hidden folder');
const manifest = z.strictObject({ written: z.array(insidePath), removed: z.array(insidePath) });

/** A save that is committed, though its files may not all be in place. Paths are relative to the project folder. */
export type Manifest = z.infer<typeof manifest>;

/** Where `written[index]` waits until it is moved. */
export function stagedPath(index: number): string {
  return `${STAGING_FOLDER}/${index}`;
}

export function readManifest(files: FileSource, folder: string): Manifest | null {
  const path = joinPath(folder, MANIFEST_FILE);
  const bytes = files.read(path);
  return bytes && within(path, () => fromStored(manifest, parseJson(decodeText(bytes))));
}

/** The files as they will be once the save that is committed in `folder`, if any, has been finished. */
export function withCommittedSave(files: FileSource, folder: string): FileSource {
  const committed = readManifest(files, folder);
  if (!committed) return files;
  const inFolder = (path: string) => joinPath(folder, path);
  const staged = new Map(committed.written.map((path, index) => [inFolder(path), inFolder(stagedPath(index))]));
  const removed = new Set(committed.removed.map(inFolder));
  return {
    list(path) {
      const waiting = [...staged.keys()].filter((file) => folderOf(file) === path).map(fileNameOf);
      return [...new Set([...files.list(path), ...waiting])].filter((name) => !removed.has(joinPath(path, name)));
    },
    read(path) {
      const waiting = staged.get(path);
      if (waiting) return files.read(waiting) ?? files.read(path);
      return removed.has(path) ? null : files.read(path);
    },
  };
}

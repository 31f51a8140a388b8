import writeFileAtomic from 'write-file-atomic';
import type * as z from 'zod';
import { folderOf } from '../../core/formats/paths.ts';
import { decodeText, parseJson } from '../../core/formats/text.ts';
import { diskFiles, ifPossible, makeFolder, onDisk, patiently } from '../disk/disk.ts';

/** Reads one of Polku's own small JSON files. Null if it is missing or damaged, which must not stop the editor. */
export function readStateFile<T>(file: string, schema: z.ZodType<T>): T | null {
  return ifPossible(() => {
    const bytes = diskFiles.read(file);
    return bytes && (schema.safeParse(parseJson(decodeText(bytes))).data ?? null);
  });
}

export function writeStateFile(file: string, value: object): void {
  onDisk(file, () => {
    makeFolder(folderOf(file));
    patiently(() => writeFileAtomic.sync(file, `${JSON.stringify(value, null, 2)}\n`));
  });
}

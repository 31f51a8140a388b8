import { crc32 } from '../../crc32.ts';
import { InputError } from '../../errors.ts';
import { contentKey } from '../../scene/merge/plain-data.ts';
import type { FileSource } from '../files.ts';
import { encodeText } from '../text.ts';

/** Tells changed bytes from unchanged ones. It is empty for a missing file. */
export function digestOf(bytes: Uint8Array | null | undefined): string {
  return bytes ? `${bytes.length}-${crc32(bytes).toString(16)}` : '';
}

export function digestOfData(data: unknown): string {
  return digestOf(encodeText(contentKey(data)));
}

/** Notes the digest of each file that is read through it. */
export class DigestedFiles implements FileSource {
  readonly digests = new Map<string, string>();

  constructor(private readonly files: FileSource) {}

  read(path: string): Uint8Array | null {
    this.digests.set(path, '');
    const bytes = this.files.read(path);
    this.digests.set(path, digestOf(bytes));
    return bytes;
  }

  list(folder: string): string[] {
    return this.files.list(folder);
  }
}

/** The files that no longer have these digests. One that cannot be read counts as missing. */
export function changedFiles(files: FileSource, digests: Readonly<Record<string, string>>): string[] {
  return Object.keys(digests).filter((path) => {
    try {
      return digestOf(files.read(path)) !== digests[path];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return digests[path] !== '';
    }
  });
}

import { createHash } from 'node:crypto';
import writeFileAtomic from 'write-file-atomic';
import type { OutputFile } from '../../core/formats/files.ts';
import { joinPath } from '../../core/formats/paths.ts';
import { decodeText } from '../../core/formats/text.ts';
import { diskFiles, ifPossible, makeFolder, patiently } from './disk.ts';
import { withLock } from './lock.ts';

/** Dozens of whole games, in a file of 340 kB. */
const MOST_REMEMBERED = 20_000;

const digestOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('base64').slice(0, 16);

/**
 * Remembers the contents of the files that exports have written. Contents decide, so an export is still known after
 * its folder has moved, and no longer once someone has edited it.
 */
export class ExportHistory {
  private readonly file: string;

  constructor(private readonly home: string) {
    this.file = joinPath(home, 'exported.txt');
  }

  /** The files that lie at these paths now, and that no export wrote. */
  foreignFiles(paths: readonly string[]): OutputFile[] {
    const known = new Set(paths.length ? this.digests() : []);
    return paths.flatMap((path) => {
      const bytes = diskFiles.read(path);
      return bytes && !known.has(digestOf(bytes)) ? [{ path, bytes }] : [];
    });
  }

  /** If this fails, the next export only asks more than it need. */
  add(files: readonly OutputFile[]): void {
    ifPossible(() => {
      makeFolder(this.home);
      withLock(this.home, () => {
        const newestFirst = new Set([...files.map(({ bytes }) => digestOf(bytes)), ...this.digests()]);
        const text = [...newestFirst].slice(0, MOST_REMEMBERED).join('\n');
        patiently(() => writeFileAtomic.sync(this.file, text, { fsync: false }));
      });
    });
  }

  private digests(): string[] {
    const bytes = ifPossible(() => diskFiles.read(this.file));
    return bytes ? decodeText(bytes).split('\n') : [];
  }
}

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { PRIVATE_FOLDER } from '../../core/formats/native/layout.ts';
import { joinPath } from '../../core/formats/paths.ts';
import { CACHE_KEY, type CacheEntries, type CacheStore } from '../../core/threads/cache-store.ts';
import { makePrivateFolder } from './commit.ts';
import { diskFiles, ifPossible, makeFolder, removeIfPossible } from './disk.ts';

/** What is kept besides the latest export's entries, for an undo, another branch or another choice of scenes. */
const SPARE_BYTES = 64 * 2 ** 20;

const CHECKSUM_BYTES = 32;
/** It covers the key too, so that an entry under the wrong key counts as damaged. */
const checksumOf = (key: string, entry: Uint8Array) => createHash('sha256').update(key).update(entry).digest();

/** A project's export cache, with a file for each entry. Whatever the disk refuses only makes an export slower. */
export class FolderCache implements CacheStore {
  private readonly folder: string;

  constructor(
    private readonly projectFolder: string,
    name = 'cache',
    private readonly spareBytes = SPARE_BYTES,
  ) {
    this.folder = joinPath(projectFolder, `${PRIVATE_FOLDER}/${name}`);
  }

  read(keys: string[]): CacheEntries {
    const entries: CacheEntries = {};
    for (const key of keys) {
      const bytes = ifPossible(() => diskFiles.read(this.fileOf(key)));
      const entry = bytes?.subarray(CHECKSUM_BYTES);
      if (bytes && entry && checksumOf(key, entry).equals(bytes.subarray(0, CHECKSUM_BYTES))) entries[key] = entry;
    }
    return entries;
  }

  /** An entry has a checksum, so a write that is cut short needs no guard. */
  write(entries: CacheEntries, keysInUse: string[]): void {
    ifPossible(() => {
      makePrivateFolder(this.projectFolder);
      // A link would lead our writes and removals elsewhere.
      if (fs.lstatSync(this.folder, { throwIfNoEntry: false })?.isDirectory() === false) fs.unlinkSync(this.folder);
      makeFolder(this.folder);
      this.prune(new Set(keysInUse));
      for (const [key, bytes] of Object.entries(entries)) {
        removeIfPossible(this.fileOf(key));
        ifPossible(() =>
          fs.writeFileSync(this.fileOf(key), Buffer.concat([checksumOf(key, bytes), bytes]), { flag: 'wx' }),
        );
      }
    });
  }

  /** Of the entries that are not in use, keeps the newest. */
  private prune(keysInUse: ReadonlySet<string>): void {
    const spare = diskFiles
      .list(this.folder)
      .filter((key) => CACHE_KEY.test(key) && !keysInUse.has(key))
      .flatMap((key) => {
        const stats = fs.lstatSync(this.fileOf(key), { throwIfNoEntry: false });
        return stats ? { key, size: stats.size, time: stats.mtimeMs } : [];
      });
    let total = 0;
    for (const { key, size } of spare.sort((a, b) => b.time - a.time)) {
      total += size;
      if (total > this.spareBytes) removeIfPossible(this.fileOf(key));
    }
  }

  private fileOf(key: string): string {
    return joinPath(this.folder, key);
  }
}

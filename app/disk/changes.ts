import type { FileSource } from '../../core/formats/files.ts';
import { diskFiles, ifPossible, statOf } from './disk.ts';

/** How often to ask for changes. Polling also works on network drives, and when git swaps a whole folder. */
export const POLL_MILLISECONDS = 250;

function stampOf(file: string): string {
  const stats = ifPossible(() => statOf(file));
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'missing';
}

/** Reads from the disk, and can tell which of the files asked for have changed since, missing ones included. */
export class WatchedFiles implements FileSource {
  private readonly stamps = new Map<string, string>();
  private lastPoll = '';

  read(file: string): Uint8Array | null {
    this.watch(file);
    return diskFiles.read(file);
  }

  list(folder: string): string[] {
    return diskFiles.list(folder);
  }

  watch(file: string): void {
    this.stamps.set(file, stampOf(file));
  }

  /** Watches these files too. Those that it watches already keep their stamps, so a change since then is still told. */
  watchAlso(files: Iterable<string>, asReadBy?: WatchedFiles): void {
    for (const file of files) {
      if (!this.stamps.has(file)) this.stamps.set(file, asReadBy?.stamps.get(file) ?? stampOf(file));
    }
  }

  paths(): string[] {
    return [...this.stamps.keys()];
  }

  hasChanged(): boolean {
    return this.changes().length > 0;
  }

  /** Gives each change once, when nothing has moved since the call before: a file being saved is not read half done. */
  poll(): string[] {
    const changes = this.changes();
    const earlier = this.lastPoll;
    this.lastPoll = JSON.stringify(changes);
    if (this.lastPoll !== earlier) return [];
    for (const { file, stamp } of changes) this.stamps.set(file, stamp);
    return changes.map(({ file }) => file);
  }

  private changes() {
    return this.paths()
      .map((file) => ({ file, stamp: stampOf(file) }))
      .filter(({ file, stamp }) => stamp !== this.stamps.get(file));
  }
}

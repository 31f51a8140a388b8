/** A key is a SHA-256 in hexadecimal, and so is safe as a file's name. */
export const CACHE_KEY = /^[\da-f]{64}$/;

export type CacheEntries = Record<string, Uint8Array>;

/** Where a host keeps the export cache. It may lose any entry, but never fails and never gives a damaged one. */
export interface CacheStore {
  /** Leaves out the keys that it lacks. */
  read(keys: string[]): CacheEntries | Promise<CacheEntries>;
  /** Adds or replaces `entries`. To stay small, it may drop those that are not in `keysInUse`. */
  write(entries: CacheEntries, keysInUse: string[]): void | Promise<void>;
}

/** For work that has no project folder. It holds the latest export's entries. */
export class MemoryCache implements CacheStore {
  private entries: CacheEntries = {};

  read(keys: string[]): CacheEntries {
    return Object.fromEntries(keys.flatMap((key) => (key in this.entries ? [[key, this.entries[key]]] : [])));
  }

  write(entries: CacheEntries, keysInUse: string[]): void {
    this.entries = { ...this.read(keysInUse), ...entries };
  }
}

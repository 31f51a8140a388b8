import { createHash } from 'node:crypto';
import v8 from 'node:v8';
import { type Parsed, ParsedFiles } from '../../core/formats/native/parsed-files.ts';
import { CODE_HASH } from '../../core/threads/cache-keys.ts';
import type { CacheEntries } from '../../core/threads/cache-store.ts';
import { FolderCache } from './folder-cache.ts';

/** A smaller file is parsed as quickly as its entry is read. */
const LEAST_BYTES = 2000;

/** Also keeps what a project's large files held in its folder, for the next run of the program. */
export class StoredParsedFiles extends ParsedFiles {
  private readonly cache: FolderCache;
  private readonly keyByPath = new Map<string, string>();
  private unsaved: CacheEntries = {};

  constructor(projectFolder: string) {
    super();
    this.cache = new FolderCache(projectFolder, 'parsed', 0);
  }

  override get<T>(path: string, bytes: Uint8Array, parse: () => Parsed<T>): Parsed<T> {
    if (bytes.length < LEAST_BYTES) return super.get(path, bytes, parse);
    return super.get(path, bytes, () => {
      const key = createHash('sha256')
        .update(`${CODE_HASH} ${process.versions.v8} ${path}\n`)
        .update(bytes)
        .digest('hex');
      this.keyByPath.set(path, key);
      const { [key]: stored } = this.cache.read([key]);
      if (stored) return v8.deserialize(stored);
      const parsed = parse();
      this.unsaved[key] = v8.serialize(parsed);
      return parsed;
    });
  }

  /** Call it once the project has been read whole. */
  save(): void {
    if (Object.keys(this.unsaved).length) this.cache.write(this.unsaved, [...this.keyByPath.values()]);
    this.unsaved = {};
  }
}

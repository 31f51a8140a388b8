import { type BakeOptions, bakedProjectOf } from '../bake/bake-project.ts';
import type { BakedProject, BakedScene } from '../bake/mesh-data.ts';
import { decodeMessage, encodeMessage } from '../protocol/message.ts';
import type { Project, ProjectBundle } from '../scene/project.ts';
import { bakeOnThreads } from './bake-on-threads.ts';
import { cacheKeysOf } from './cache-keys.ts';
import type { CacheStore } from './cache-store.ts';
import type { IndexResults } from './index-on-threads.ts';
import type { Threads } from './pool.ts';

/** All the work that exports have done on one version of one scene. */
interface Entry {
  baked: BakedScene;
  results: IndexResults;
}

/** An entry was written by this very code, since the key says so. Its shape needs no check. */
const decodeEntry = (bytes: Uint8Array | undefined) => (bytes ? (decodeMessage(bytes) as Entry) : null);

const resultCountOf = (entry: Entry | null) => (entry ? Object.keys(entry.results).length : null);

/** One export's use of the cache. */
export class ExportCache {
  /** By scene: how many index results the store has, or null if it lacks the scene. */
  private storedCounts: (number | null)[];

  private constructor(
    private readonly store: CacheStore,
    private readonly project: Project,
    private readonly keys: string[],
    private readonly entries: (Entry | null)[],
  ) {
    this.storedCounts = entries.map(resultCountOf);
  }

  /** `project` has the scenes and the agent types that are to be exported. */
  static async open(store: CacheStore, project: Project): Promise<ExportCache> {
    const keys = await cacheKeysOf(project);
    const found = await store.read(keys);
    const entries = keys.map((key) => decodeEntry(found[key]));
    return new ExportCache(store, project, keys, entries);
  }

  /** Bakes only the scenes that the cache lacks. */
  async bake(bundle: ProjectBundle, threads: Threads, onProgress: BakeOptions['onProgress']): Promise<BakedProject> {
    const { project, entries } = this;
    const changed = { ...project, scenes: project.scenes.filter((_, i) => !entries[i]) };
    const { scenes: fresh } = await bakeOnThreads({ ...bundle, project: changed }, threads, { onProgress });
    let next = 0;
    const scenes = entries.map((entry, i) => {
      entries[i] = entry ?? { baked: fresh[next++], results: {} };
      return entries[i].baked;
    });
    return bakedProjectOf({ ...bundle, project }, scenes);
  }

  /** For `indexOnThreads`, which adds to them. Call it after `bake`. */
  indexResults(): IndexResults[] {
    return this.entries.map((entry) => entry?.results ?? {});
  }

  /** Writes the entries that have gained anything. */
  async save(): Promise<void> {
    const { keys, entries, storedCounts } = this;
    const changed = entries.flatMap((entry, i) =>
      entry && resultCountOf(entry) !== storedCounts[i] ? [[keys[i], encodeMessage(entry)]] : [],
    );
    this.storedCounts = entries.map(resultCountOf);
    if (changed.length) await this.store.write(Object.fromEntries(changed), keys);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { findNamed, InputError } from '../../core/errors.ts';
import { exportFormatOf } from '../../core/formats/export.ts';
import { folderOf } from '../../core/formats/paths.ts';
import { counted } from '../../core/formats/text.ts';
import { sourceFilesOf } from '../../core/scene/edits/source-paths.ts';
import { bakeAndExport } from '../../core/threads/bake-and-export.ts';
import { type CacheStore, MemoryCache } from '../../core/threads/cache-store.ts';
import { POLL_MILLISECONDS, WatchedFiles } from '../disk/changes.ts';
import { absolutePath, statOf } from '../disk/disk.ts';
import { FolderCache } from '../disk/folder-cache.ts';
import { writeExport } from '../disk/write-export.ts';
import { nodeThreads } from '../threads/node-threads.ts';
import { type RuleOptions, readInput, rulesOf } from './input.ts';
import { EXIT, ProgressLine, tell, tellError, warn } from './terminal.ts';

export interface ExportOptions extends RuleOptions {
  output: string;
  scene?: string;
  agent?: Record<string, number>;
  indexes?: boolean;
  indexBudget?: number;
  watch?: boolean;
  threads?: number;
}

/** `mapCache` serves an input that is no project, and so has no folder for a cache. */
async function exportOnce(
  path: string,
  options: ExportOptions,
  sources: WatchedFiles,
  mapCache?: CacheStore,
): Promise<void> {
  const { output, scene, agent: agents } = options;
  const input = readInput(path, rulesOf(options, sources), sources);
  const { scenes, agentTypes } = input.project;
  const picked = scene === undefined ? scenes : [findNamed(scenes, scene, 'scene')];

  const target = absolutePath(output);
  const line = new ProgressLine();
  const { files, warnings } = await bakeAndExport(input, target, nodeThreads(options.threads), {
    scene,
    agents,
    cache: input.origin.kind === 'folder' ? new FolderCache(input.origin.path) : mapCache,
    indexBudget: options.indexes === false ? 0 : options.indexBudget,
    onProgress: ({ stage, share }) => line.show(stage, share),
  }).finally(() => line.clear());
  const written = writeExport(folderOf(target), files, [...sources.paths(), ...sourceFilesOf(input.project)]);
  warn(warnings);
  const what = written.length === 1 && written[0] === target ? output : counted(written.length, 'file');
  const where = what === output ? '' : ` in ${folderOf(target)}`;
  tell(
    `Wrote ${what}${where}: ${counted(picked.length, 'scene')}, ${counted(Object.keys(agents ?? agentTypes).length, 'agent type')}.`,
  );
}

/** A failure leaves the last good export in place, and the next save gets another try. */
async function exportOnEachSave(path: string, options: ExportOptions): Promise<never> {
  const mapCache = new MemoryCache();
  for (;;) {
    const sources = new WatchedFiles();
    try {
      await exportOnce(path, options, sources, mapCache);
    } catch (error) {
      if (!(error instanceof InputError) || !sources.paths().length) throw error;
      tellError(error.message);
    }
    tell('Watching for changes. Ctrl+C stops it.');
    while (!sources.poll().length) await sleep(POLL_MILLISECONDS);
  }
}

export async function exportCommand(path: string, options: ExportOptions): Promise<number> {
  exportFormatOf(options.output);
  // A mistyped name is an error at once, rather than something to wait for.
  if (options.watch && statOf(absolutePath(path))) await exportOnEachSave(path, options);
  await exportOnce(path, options, new WatchedFiles());
  return EXIT.success;
}

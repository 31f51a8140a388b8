import { setTimeout as sleep } from 'node:timers/promises';
import { findNamed, InputError } from '../../core/errors.ts';
import { exportFormatOf } from '../../core/formats/export.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { fileNameOf, folderOf } from '../../core/formats/paths.ts';
import { counted } from '../../core/formats/text.ts';
import { sourceFilesOf } from '../../core/scene/edits/source-paths.ts';
import { bakeAndExport } from '../../core/threads/bake-and-export.ts';
import { type CacheStore, MemoryCache } from '../../core/threads/cache-store.ts';
import { POLL_MILLISECONDS, WatchedFiles } from '../disk/changes.ts';
import { absolutePath, statOf } from '../disk/disk.ts';
import { ExportHistory } from '../disk/export-history.ts';
import { FolderCache } from '../disk/folder-cache.ts';
import { thisInstallation } from '../disk/installation.ts';
import { projectFolderAt } from '../disk/open-input.ts';
import { StoredParsedFiles } from '../disk/stored-parsed-files.ts';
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
  overwrite?: boolean;
  watch?: boolean;
  threads?: number;
}

function freeCopyName(file: string): string {
  let copy = `${file}.bak`;
  for (let number = 2; statOf(copy); number++) copy = `${file}.${number}.bak`;
  return copy;
}

/** A script cannot be asked, and must not fail on a new machine. So a file that no export wrote is kept as a copy. */
function writeKeepingCopies(target: string, files: OutputFile[], sources: string[], overwrite = false): string[] {
  const notes: string[] = [];
  const keepCopy = ({ path, bytes }: OutputFile) => {
    const copy = freeCopyName(path);
    notes.push(`${path} held something that no export on this computer wrote. That is kept as ${fileNameOf(copy)}.`);
    return { path: copy, bytes };
  };
  const written = writeExport(folderOf(target), files, sources, {
    named: target,
    history: new ExportHistory(thisInstallation().home),
    onForeignFiles: (foreign) => (overwrite ? [] : foreign.map(keepCopy)),
  });
  warn(notes);
  return written;
}

/** What one export keeps for the next. A map has no folder for that, so only `--watch` gains by its cache. */
interface Caches {
  parsed?: StoredParsedFiles;
  baked: CacheStore;
}

function cachesFor(path: string): Caches {
  const folder = projectFolderAt(absolutePath(path));
  return folder
    ? { parsed: new StoredParsedFiles(folder), baked: new FolderCache(folder) }
    : { baked: new MemoryCache() };
}

async function exportOnce(path: string, options: ExportOptions, sources: WatchedFiles, caches: Caches): Promise<void> {
  const { output, scene, agent: agents } = options;
  const input = readInput(path, rulesOf(options, sources), sources, caches.parsed);
  caches.parsed?.save();
  const { scenes, agentTypes } = input.project;
  const picked = scene === undefined ? scenes : [findNamed(scenes, scene, 'scene')];

  const target = absolutePath(output);
  const line = new ProgressLine();
  const { files, warnings } = await bakeAndExport(input, target, nodeThreads(options.threads), {
    scene,
    agents,
    cache: input.origin.kind === 'folder' || options.watch ? caches.baked : undefined,
    indexBudget: options.indexes === false ? 0 : options.indexBudget,
    onProgress: ({ stage, share }) => line.show(stage, share),
  }).finally(() => line.clear());
  const madeFrom = [...sources.paths(), ...sourceFilesOf(input.project)];
  const written = writeKeepingCopies(target, files, madeFrom, options.overwrite);
  warn(warnings);
  const what = written.length === 1 && written[0] === target ? output : counted(written.length, 'file');
  const where = what === output ? '' : ` in ${folderOf(target)}`;
  tell(
    `Wrote ${what}${where}: ${counted(picked.length, 'scene')}, ${counted(Object.keys(agents ?? agentTypes).length, 'agent type')}.`,
  );
}

/** A failure leaves the last good export in place, and the next save gets another try. */
async function exportOnEachSave(path: string, options: ExportOptions): Promise<never> {
  const caches = cachesFor(path);
  for (;;) {
    const sources = new WatchedFiles();
    try {
      await exportOnce(path, options, sources, caches);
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
  await exportOnce(path, options, new WatchedFiles(), cachesFor(path));
  return EXIT.success;
}

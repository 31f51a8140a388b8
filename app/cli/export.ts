import { setTimeout as sleep } from 'node:timers/promises';
import { bakeProject } from '../../core/bake/bake-project.ts';
import { findNamed, InputError } from '../../core/errors.ts';
import { exportFiles, exportFormatOf } from '../../core/formats/export.ts';
import { folderOf } from '../../core/formats/paths.ts';
import { counted } from '../../core/formats/text.ts';
import { POLL_MILLISECONDS, WatchedFiles } from '../disk/changes.ts';
import { absolutePath, statOf } from '../disk/disk.ts';
import { writeExport } from '../disk/write-export.ts';
import { type RuleOptions, readInput, rulesOf } from './input.ts';
import { EXIT, tell, tellError, warn, withProgress } from './terminal.ts';

export interface ExportOptions extends RuleOptions {
  output: string;
  scene?: string;
  agent?: Record<string, number>;
  watch?: boolean;
}

function exportOnce(path: string, options: ExportOptions, sources: WatchedFiles): void {
  const { output, scene, agent: agents } = options;
  const input = readInput(path, rulesOf(options), sources);
  const { scenes, source } = input.project;
  const picked = scene === undefined ? scenes : [findNamed(scenes, scene, 'scene')];
  const baked = withProgress('Baking', (onProgress) => bakeProject(input, { agents, onProgress }));

  const target = absolutePath(output);
  const { files, warnings } = withProgress('Writing', () => exportFiles(baked, target, { scene }));
  const written = writeExport(folderOf(target), files, [...sources.paths(), ...(source ? [source.path] : [])]);
  warn(warnings);
  const what = written.length === 1 && written[0] === target ? output : counted(written.length, 'file');
  const where = what === output ? '' : ` in ${folderOf(target)}`;
  tell(
    `Wrote ${what}${where}: ${counted(picked.length, 'scene')}, ${counted(baked.project.agentTypes.length, 'agent type')}.`,
  );
}

/** A failure leaves the last good export in place, and the next save gets another try. */
async function exportOnEachSave(path: string, options: ExportOptions): Promise<never> {
  for (;;) {
    const sources = new WatchedFiles();
    try {
      exportOnce(path, options, sources);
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
  exportOnce(path, options, new WatchedFiles());
  return EXIT.success;
}

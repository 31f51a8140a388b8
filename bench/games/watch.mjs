import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { TIMED_POLKU } from './processes.mjs';

/**
 * Runs `polku export --watch`, and gives `use` a function that times a change until the pack has it: in seconds by the
 * wall clock and of processor time. A change that runs a program returns that program's times.
 */
export async function withWatch(project, pack, use) {
  const watcher = spawn(process.execPath, [...TIMED_POLKU, 'export', project, '-o', pack, '--watch'], {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const exited = once(watcher, 'exit');
  const lines = createInterface({ input: watcher.stderr })[Symbol.asyncIterator]();
  const untilWatching = async () => {
    for (let line = await lines.next(); !line.value?.startsWith('Watching'); line = await lines.next())
      if (line.done) throw new Error('`polku export --watch` stopped.');
  };
  const cpuSeconds = async () => {
    watcher.send('cpu');
    return (await once(watcher, 'message'))[0];
  };
  try {
    await untilWatching();
    await use(async (change) => {
      const [old, cpu, start] = [fs.statSync(pack).mtimeMs, await cpuSeconds(), performance.now()];
      const other = change();
      await untilWatching();
      const wall = (performance.now() - start) / 1000;
      if (fs.statSync(pack).mtimeMs === old) throw new Error('The change did not reach the pack.');
      return { wall, cpu: (await cpuSeconds()) - cpu + (other?.cpu ?? 0) };
    });
  } finally {
    watcher.kill();
    await exited;
  }
}

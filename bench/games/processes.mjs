import { spawnSync } from 'node:child_process';
import { inRoot } from '../../scripts/run.mjs';

/** Node's arguments for a `polku` that can tell its processor time. */
export const TIMED_POLKU = ['--import', new URL('./tell-cpu.mjs', import.meta.url).href, inRoot('dist/node/cli.js')];

function runNode(args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

/** Seconds by the wall clock and of processor time, Node's start included. */
export function timePolku(...args) {
  const start = performance.now();
  const cpu = runNode([...TIMED_POLKU, ...args]);
  return { wall: (performance.now() - start) / 1000, cpu };
}

export const memoryOf = (pack) => runNode(['--expose-gc', inRoot('bench/games/memory.mjs'), pack]);

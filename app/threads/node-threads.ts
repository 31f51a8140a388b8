import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/errors.ts';
import { MOST_THREADS_UNASKED, type Threads } from '../../core/threads/pool.ts';

/** The build puts it beside this module. A tool that bundles Polku leaves it behind, and then gets no threads. */
const SCRIPT = path.join(path.dirname(fileURLToPath(import.meta.url)), 'job-thread.js');

export function nodeThreads(most = Math.min(os.availableParallelism(), MOST_THREADS_UNASKED)): Threads {
  if (!Number.isInteger(most) || most < 1) {
    throw new InputError(`The number of threads must be a whole number of 1 or more, not ${most}.`);
  }
  return {
    most: fs.existsSync(SCRIPT) ? most : 1,
    start(onReport) {
      // Some of the caller's flags, such as --input-type, would keep a worker from starting.
      const worker = new Worker(SCRIPT, { execArgv: [] });
      const fail = (error: unknown) => onReport({ kind: 'failed', error, isInputError: false });
      worker.on('message', onReport).on('messageerror', fail).on('error', fail);
      worker.on('exit', (code) => fail(new Error(`A worker thread stopped unexpectedly, with code ${code}.`)));
      return { send: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
    },
  };
}

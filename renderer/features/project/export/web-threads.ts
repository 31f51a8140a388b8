import { MOST_THREADS_UNASKED, type Threads } from '../../../../core/threads/pool.ts';

/** These threads end with the worker that started them. On a machine with many cores, one is left for editing. */
export const WEB_THREADS: Threads = {
  most: Math.min(navigator.hardwareConcurrency, Math.max(2, navigator.hardwareConcurrency - 1), MOST_THREADS_UNASKED),
  start(onReport) {
    const worker = new Worker(new URL('./job.worker.ts', import.meta.url), { type: 'module' });
    const fail = (message?: string) =>
      onReport({
        kind: 'failed',
        error: new Error(message || 'A worker thread stopped unexpectedly.'),
        isInputError: false,
      });
    worker.onmessage = ({ data }) => onReport(data);
    worker.onmessageerror = () => fail();
    worker.onerror = ({ message }) => fail(message);
    return { send: (job) => worker.postMessage(job), stop: () => worker.terminate() };
  },
};

import { proxy, wrap } from 'comlink';
import type { RunExport } from './export.worker.ts';

/**
 * Bakes, indexes and exports in workers of its own, so that the live mesh keeps following edits meanwhile.
 * When `signal` aborts they are stopped, and it rejects with the signal's reason.
 */
export async function exportInWorker(
  signal: AbortSignal,
  ...[bundle, fileName, scene, cache, onProgress]: Parameters<RunExport>
): ReturnType<RunExport> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' });
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'The export stopped unexpectedly.'));
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  // Progress reports use a separate channel, so one may arrive after the result.
  let isRunning = true;
  const report: typeof onProgress = (progress) => {
    if (isRunning) onProgress?.(progress);
  };
  try {
    return await Promise.race([wrap<RunExport>(worker)(bundle, fileName, scene, proxy(cache), proxy(report)), stopped]);
  } finally {
    isRunning = false;
    worker.terminate();
  }
}

import { proxy, wrap } from 'comlink';
import type { RunExport } from './export.worker.ts';

/** Bakes, indexes and exports in workers of its own, so that the live mesh keeps following edits meanwhile. */
export const exportInWorker: RunExport = async (bundle, fileName, scene, onProgress) => {
  const worker = new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'The export stopped unexpectedly.'));
  });
  // Reports come by a channel of their own, so one may arrive after the result.
  let isRunning = true;
  const report: typeof onProgress = (progress) => {
    if (isRunning) onProgress?.(progress);
  };
  try {
    return await Promise.race([wrap<RunExport>(worker)(bundle, fileName, scene, proxy(report)), crashed]);
  } finally {
    isRunning = false;
    worker.terminate();
  }
};

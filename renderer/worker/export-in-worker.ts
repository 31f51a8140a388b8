import { wrap } from 'comlink';
import type { BakeAndExport } from './export.worker.ts';

/** Bakes and exports in a worker of its own, so that the live mesh keeps following edits meanwhile. */
export const exportInWorker: BakeAndExport = async (...request) => {
  const worker = new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'The export stopped unexpectedly.'));
  });
  try {
    return await Promise.race([wrap<BakeAndExport>(worker)(...request), crashed]);
  } finally {
    worker.terminate();
  }
};

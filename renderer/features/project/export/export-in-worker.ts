import { proxy, type Remote, wrap } from 'comlink';
import { deltaBetween } from '../../../../core/protocol/delta.ts';
import type { Project, ProjectBundle } from '../../../../core/scene/project.ts';
import type { ExportProgress } from '../../../../core/threads/bake-and-export.ts';
import type { CacheStore } from '../../../../core/threads/cache-store.ts';
import type { RunExport } from './export.worker.ts';

interface ExportWorker {
  worker: Worker;
  run: Remote<RunExport>;
  /** The project of its last export. */
  project?: Project;
}

/** Kept after an export, so that the next one runs on compiled code and is sent only what changed. */
let idle: ExportWorker | null = null;

export function stopIdleWorker(): void {
  idle?.worker.terminate();
  idle = null;
}

function takeWorker(): ExportWorker {
  const taken = idle;
  idle = null;
  if (taken) return taken;
  const worker = new Worker(new URL('./export.worker.ts', import.meta.url), { type: 'module' });
  return { worker, run: wrap<RunExport>(worker) };
}

/**
 * Bakes, indexes and exports in workers of its own, so that the live mesh keeps following edits meanwhile.
 * When `signal` aborts they are stopped, and it rejects with the signal's reason.
 */
export async function exportInWorker(
  signal: AbortSignal,
  { project, images }: ProjectBundle,
  fileName: string,
  scene: string | undefined,
  cache: CacheStore,
  onProgress: (progress: ExportProgress) => void,
): ReturnType<RunExport> {
  signal.throwIfAborted();
  const { worker, run, project: known } = takeWorker();
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'The export stopped unexpectedly.'));
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  // Progress reports use a separate channel, so one may arrive after the result.
  let isRunning = true;
  const report: typeof onProgress = (progress) => {
    if (isRunning) onProgress(progress);
  };
  try {
    const input = { change: deltaBetween(known, project), images };
    const result = await Promise.race([run(input, fileName, scene, proxy(cache), proxy(report)), stopped]);
    stopIdleWorker();
    idle = { worker, run, project };
    return result;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    isRunning = false;
  }
}

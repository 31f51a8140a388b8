export interface QueryThread {
  thread: Worker;
  /** Resolves to the message of the worker's first error, even if that came before anything listened. */
  error: Promise<string | undefined>;
}

export function startQueryThread(): QueryThread {
  const thread = new Worker(new URL('./query.worker.ts', import.meta.url), { type: 'module' });
  const error = new Promise<string | undefined>((resolve) => {
    thread.onerror = ({ message }) => resolve(message);
  });
  return { thread, error };
}

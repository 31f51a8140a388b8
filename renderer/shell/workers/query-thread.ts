export interface QueryThread {
  thread: Worker;
  /** Gives the message of its first fault, even one from before anything listened. */
  fault: Promise<string | undefined>;
}

export function startQueryThread(): QueryThread {
  const thread = new Worker(new URL('./query.worker.ts', import.meta.url), { type: 'module' });
  const fault = new Promise<string | undefined>((resolve) => {
    thread.onerror = ({ message }) => resolve(message);
  });
  return { thread, fault };
}

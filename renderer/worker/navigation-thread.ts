export interface NavigationThread {
  thread: Worker;
  /** Gives the message of its first fault, even one from before anything listened. */
  fault: Promise<string | undefined>;
}

export function startNavigationThread(): NavigationThread {
  const thread = new Worker(new URL('./navigation.worker.ts', import.meta.url), { type: 'module' });
  const fault = new Promise<string | undefined>((resolve) => {
    thread.onerror = ({ message }) => resolve(message);
  });
  return { thread, fault };
}

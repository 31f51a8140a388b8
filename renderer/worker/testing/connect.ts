import { expose } from 'comlink';
import { onTestFinished } from 'vitest';
import { createService } from '../service.ts';

/** The page's end of a channel to a service on this thread, which lasts as long as the test. */
export function connectService() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(createService(), port1);
  return port2;
}

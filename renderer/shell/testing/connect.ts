import { expose } from 'comlink';
import { onTestFinished } from 'vitest';
import { connectWorker } from '../../kernel/workers/client.ts';
import { createQueryServer } from '../../kernel/workers/server.ts';
import { QUERY_TABLES } from '../workers/query-tables.ts';

export const testServer = () => createQueryServer(QUERY_TABLES);

/** A client whose server runs on this thread until the test ends. */
export function testClient(editor, server = testServer(), partOf = undefined) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expose(server, port1);
  return connectWorker(editor, port2, partOf).client();
}

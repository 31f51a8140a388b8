import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '../../core/errors.ts';
import { systemCode } from '../disk/disk.ts';
import type { Handler } from '../workspace/handler.ts';
import { guarded } from './guard.ts';

export interface LoopbackHost {
  /** The editor's address, with this run's token. */
  url: string;
  close(): Promise<void>;
}

/** Serves the handler to a browser on this machine alone. Port 0 picks a free one. */
export async function serveOnLoopback(handler: Handler, wantedPort: number): Promise<LoopbackHost> {
  const server = createServer();
  await once(server.listen(wantedPort, '127.0.0.1'), 'listening').catch((error) => {
    const cause = systemCode(error) === 'EADDRINUSE' ? 'is in use' : `cannot be used (${systemCode(error)})`;
    throw new InputError(`Port ${wantedPort} ${cause}. Choose another, or 0 for any that is free.`);
  });
  const { port } = server.address() as AddressInfo;
  const token = randomBytes(24).toString('hex');
  server.on('request', getRequestListener(guarded(handler, port, token), { overrideGlobalObjects: false }));
  return {
    url: `http://127.0.0.1:${port}/#token=${token}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { InputError } from '../../core/errors.ts';
import { isInsidePath, joinPath } from '../../core/formats/paths.ts';
import { encodeText } from '../../core/formats/text.ts';
import type { Failure } from '../../core/protocol/calls.ts';
import { decodeMessage, encodeMessage } from '../../core/protocol/message.ts';
import { POLL_MILLISECONDS } from '../disk/changes.ts';
import { diskFiles, ifPossible } from '../disk/disk.ts';
import { ChangedOnDiskError } from '../disk/project-folder.ts';
import { CALLS } from './calls.ts';
import type { OpenProject } from './open-project.ts';
import { HostRefusal } from './refusal.ts';
import type { Workspace } from './workspace.ts';

export type Handler = (request: Request) => Response | Promise<Response>;

const HEADERS = {
  'content-security-policy': [
    "default-src 'self'",
    // Radix and the resizable panels add style elements of their own.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

export function failure(status: number, code: Failure['code'], message: string, files?: string[]): Response {
  return Response.json({ code, message, files } satisfies Failure, { status, headers: HEADERS });
}

function success(body: Uint8Array | ReadableStream<Uint8Array>, type = 'application/octet-stream'): Response {
  return new Response(body, { headers: { ...HEADERS, 'content-type': type } });
}

function failureOf(error: Error): Response {
  if (error instanceof ChangedOnDiskError) return failure(409, 'changed-on-disk', error.message);
  if (error instanceof HostRefusal) return failure(409, error.code, error.message, error.files);
  if (error instanceof InputError) return failure(422, 'input', error.message);
  console.error(error);
  return failure(500, 'internal', `Polku met a fault of its own: ${error.message}`);
}

/** Electron's requests have no abort signal, so it is the stream's cancelling that ends the watch. */
function eventStream(open: OpenProject): ReadableStream<Uint8Array> {
  let timer: NodeJS.Timeout | undefined;
  const disconnect = open.backup.connect();
  return new ReadableStream({
    start(stream) {
      // An empty line sends the headers on their way.
      stream.enqueue(encodeText('\n'));
      timer = setInterval(() => {
        for (const event of open.poll()) stream.enqueue(encodeText(`${JSON.stringify(event)}\n`));
      }, POLL_MILLISECONDS).unref();
    },
    cancel() {
      clearInterval(timer);
      disconnect();
    },
  });
}

function editorFile(folder: string, path: string): Response {
  const bytes = isInsidePath(path) && ifPossible(() => diskFiles.read(joinPath(folder, path)));
  return bytes ? success(bytes, getMimeType(path)) : failure(404, 'refused', 'There is no such page.');
}

/** Serves the built editor, and the workspace under /api/. It trusts its caller: each host keeps strangers out. */
export function workspaceHandler(workspace: Workspace, editorFolder: string): Handler {
  const app = new Hono();
  for (const [name, answer] of Object.entries(CALLS)) {
    app.post(`/api/${name}`, async ({ req }) => {
      const message = decodeMessage(new Uint8Array(await req.arrayBuffer()));
      return success(encodeMessage(answer(workspace, message)));
    });
  }
  app.get('/api/events/:handle', ({ req }) =>
    success(eventStream(workspace.project(req.param('handle'))), 'application/x-ndjson'),
  );
  app.get('*', ({ req }) => editorFile(editorFolder, req.path.slice(1) || 'index.html'));
  app.notFound(() => failure(404, 'refused', 'There is no such call.'));
  app.onError(failureOf);
  return (request) => app.fetch(request);
}

import type { AnswerOf, CallName, DiskEvent, Failure, RequestOf } from '../../../core/protocol/calls.ts';
import { decodeMessage, encodeMessage } from '../../../core/protocol/message.ts';

/** A failed call rejects with this. The message can be shown to the user as it is. */
export class HostError extends Error {
  override name = 'HostError';

  constructor(
    readonly code: Failure['code'] | 'unreachable',
    message: string,
    readonly files: readonly string[] = [],
  ) {
    super(message);
  }
}

const UNREACHABLE = 'Polku is not answering. Is `polku edit` still running? Your edits are still here.';
const RECONNECT_MILLISECONDS = 2000;

/** Requests to the workspace handler, whichever host serves it. */
export class Connection {
  private readonly headers: Record<string, string>;

  /** The browser host puts its token in the page's fragment, which is never sent or logged. */
  constructor(
    private readonly pageUrl: string,
    private readonly send: typeof fetch = (...request) => fetch(...request),
  ) {
    const token = new URLSearchParams(new URL(pageUrl).hash.slice(1)).get('token');
    this.headers = token ? { authorization: `Bearer ${token}` } : {};
  }

  async call<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<AnswerOf<Name>> {
    const response = await this.request(name, { method: 'POST', body: encodeMessage(request) });
    return decodeMessage(new Uint8Array(await response.arrayBuffer())) as AnswerOf<Name>;
  }

  /** Listens until `signal` aborts, and connects again whenever the stream drops. */
  async listen(handle: string, listener: (event: DiskEvent) => void, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        const { body } = await this.request(`events/${handle}`, { signal });
        if (body) await readLines(body, (line) => listener(JSON.parse(line)));
      } catch (error) {
        if (error instanceof HostError && error.code !== 'unreachable') return;
      }
      if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, RECONNECT_MILLISECONDS));
    }
  }

  private async request(path: string, options: RequestInit): Promise<Response> {
    const url = new URL(`api/${path}`, this.pageUrl).href;
    const response = await this.send(url, { ...options, headers: this.headers }).catch(() => null);
    if (!response) throw new HostError('unreachable', UNREACHABLE);
    if (response.ok) return response;
    const failure: Failure | null = await response.json().catch(() => null);
    throw new HostError(
      failure?.code ?? 'internal',
      failure?.message ?? `Polku answered ${response.status}.`,
      failure?.files,
    );
  }
}

async function readLines(body: ReadableStream<BufferSource>, onLine: (line: string) => void): Promise<void> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line) onLine(line);
  }
}

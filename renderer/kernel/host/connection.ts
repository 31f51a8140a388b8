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

function unreachable({ port }: URL): HostError {
  const advice = `Run \`polku edit --no-open --port ${port}\`, and paste the address that it prints into this tab.`;
  return new HostError('unreachable', `Polku is not answering. Your edits are still here.${port && ` ${advice}`}`);
}

/** Requests to the workspace handler, whichever host serves it. */
export class Connection {
  /**
   * The browser host puts its token in the page's fragment, which is never sent or logged. It is read at each request,
   * since pasting the address of a restarted host changes only that, and does not load the page again.
   */
  constructor(
    private readonly page: string | Location,
    private readonly send: typeof fetch = (...request) => fetch(...request),
  ) {}

  async call<Name extends CallName>(name: Name, request: RequestOf<Name>): Promise<AnswerOf<Name>> {
    const response = await this.request(name, { method: 'POST', body: encodeMessage(request) });
    return decodeMessage(new Uint8Array(await response.arrayBuffer())) as AnswerOf<Name>;
  }

  /** Listens until `signal` aborts or the stream drops. */
  async listen(handle: string, listener: (event: DiskEvent) => void, signal: AbortSignal): Promise<void> {
    const { body } = await this.request(`events/${handle}`, { signal });
    if (body) await readLines(body, (line) => listener(JSON.parse(line)));
  }

  private async request(path: string, options: RequestInit): Promise<Response> {
    const page = new URL(String(this.page));
    const token = new URLSearchParams(page.hash.slice(1)).get('token');
    const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
    const response = await this.send(new URL(`api/${path}`, page).href, { ...options, headers }).catch(() => null);
    if (!response) throw unreachable(page);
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

import { createHash, timingSafeEqual } from 'node:crypto';
import { failure, type Handler } from '../workspace/handler.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** The editor's own files hold no project data, and a browser cannot add a header when it loads them. */
function isEditorFile({ method, url }: Request): boolean {
  return method === 'GET' && /^\/(?!api\/)[\w./@+-]*$/.test(new URL(url).pathname);
}

/**
 * Lets only the editor's own page through. The token stops other programs and users, the Host check stops a site
 * that points its own name at this machine, and the Origin check stops other sites' pages.
 */
export function guarded(handler: Handler, port: number, token: string): Handler {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  const expected = digest(`Bearer ${token}`);
  return (request) => {
    const [host, origin] = [request.headers.get('host') ?? '', request.headers.get('origin')];
    if (!hosts.includes(host)) return failure(403, 'refused', 'Polku answers only under its own address.');
    if (origin !== null && origin !== `http://${host}`)
      return failure(403, 'refused', 'Polku answers only its own page.');
    if (isEditorFile(request) || timingSafeEqual(digest(request.headers.get('authorization') ?? ''), expected)) {
      return handler(request);
    }
    return failure(
      401,
      'refused',
      "This page has the address of an earlier run. Paste the one that `polku edit` printed last into this tab's address bar. Your edits stay.",
    );
  };
}

// Whom the shell trusts, and what it makes of its command line.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { WebPreferences } from 'electron';

export const SCHEME = 'polku';
export const EDITOR_URL = `${SCHEME}://editor/`;

/** Set on the one window, since `app.enableSandbox` would defeat the `--no-sandbox` that some Linux systems need. */
export const SANDBOXED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

/** By prefix, since Node gives a custom scheme's URL no origin. The prefix ends in a slash, so it fixes the host. */
export function isEditorUrl(url: string): boolean {
  return url.startsWith(EDITOR_URL);
}

/** Only the editor's top frame may call the shell. A frame that has gone is null. */
export function isEditorFrame(frame: { url: string; parent: unknown } | null): boolean {
  return frame !== null && frame.parent === null && isEditorUrl(frame.url);
}

/** The project or map named on the command line. Unpackaged, the first argument is the app's own folder. */
export function pathToOpen(argv: readonly string[], isPackaged: boolean, workingFolder: string): string | null {
  const given = argv.slice(1).filter((argument) => !argument.startsWith('-'))[isPackaged ? 0 : 1];
  if (!given) return null;
  // A Linux file manager may give an address in place of a path.
  return given.startsWith('file:///') ? fileURLToPath(given) : path.resolve(workingFolder, given);
}

/** Decides whether the window may close, or the page must first ask about unsaved work. */
export class CloseGuard {
  unsaved = false;
  /** A page that hangs cannot ask. Its work is in recovery storage, and the user must be able to leave. */
  responsive = true;

  get mustAsk(): boolean {
    return this.unsaved && this.responsive;
  }
}

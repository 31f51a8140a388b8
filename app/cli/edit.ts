import { InputError } from '../../core/errors.ts';
import { absolutePath, statOf } from '../disk/disk.ts';
import { thisInstallation } from '../disk/installation.ts';
import { serveOnLoopback } from '../server/loopback.ts';
import { workspaceHandler } from '../workspace/handler.ts';
import { Workspace } from '../workspace/workspace.ts';
import { runDesktop } from './run-desktop.ts';
import { EXIT, print, tell, withProgress } from './terminal.ts';

export interface EditOptions {
  browser?: boolean;
  open: boolean;
  port?: number;
}

/** The package is loaded only when needed, which `--no-open` never does. */
const openInBrowser = async (url: string) => (await import('open')).default(url);

/** Returns once a browser host is up; its server then keeps the process alive. */
export async function editCommand(given: string | undefined, { browser, open, port }: EditOptions): Promise<number> {
  const installation = thisInstallation();
  const path = given === undefined ? null : absolutePath(given);
  const workspace = new Workspace(installation, path ? { path } : null);
  // Bad input is told here, with its exit status, rather than in a window.
  if (path) withProgress('Reading', () => workspace.prepare());
  if (!statOf(`${installation.editor}/index.html`))
    throw new InputError('The editor is not built. Run `npm run build`.');

  if (!browser && open && port === undefined) {
    const obstacle = await runDesktop(path);
    if (!obstacle) return EXIT.success;
    tell(`${obstacle}, so the editor opens in your browser, on the same files.`);
  }
  const { url } = await serveOnLoopback(workspaceHandler(workspace, installation.editor), port ?? 0);
  tell('Polku is running at this address. Ctrl+C stops it.');
  print(url);
  if (open) await openInBrowser(url).catch(() => tell('No browser could be started. Open the address yourself.'));
  return EXIT.success;
}

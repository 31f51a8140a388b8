import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { withProgress } from './terminal.ts';

/** An exit with an error sooner than this means that no window was ever shown. */
const START_MILLISECONDS = 10_000;

/** Asking for its path downloads the binary at first use, noisily, so another process asks. */
function electronBinary(): string | null {
  const { status, stdout } = spawnSync(process.execPath, ['--print', 'require("electron")'], {
    cwd: PACKAGE_FOLDER,
    encoding: 'utf8',
  });
  return status === 0 ? (stdout.trim().split('\n').at(-1) ?? null) : null;
}

/** Runs the desktop app until it is closed. Returns null then, or else what stood in its way. */
export async function runDesktop(path: string | null): Promise<string | null> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return 'There is no display for a window';
  const binary = withProgress('Looking for Electron, which downloads at first use', electronBinary);
  if (!binary) return "Electron's binary is not installed and could not be downloaded";

  const started = Date.now();
  const desktop = spawn(binary, [PACKAGE_FOLDER, ...(path ? [path] : [])], { stdio: 'inherit', env });
  const [status] = await once(desktop, 'exit').catch(() => [null]);
  return status === 0 || Date.now() - started > START_MILLISECONDS ? null : 'Electron could not start';
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { EditorPage } from './editor-page.ts';

export { expect };

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = path.join(ROOT, 'dist/node/cli.js');
export const KEEP = path.join(ROOT, 'resources/samples/keep');

export function printedUrl(host): Promise<string> {
  let output = '';
  return new Promise((resolve, reject) => {
    host.stderr.on('data', (chunk) => {
      output += chunk;
    });
    host.stdout.on('data', (chunk) => {
      output += chunk;
      const [, url] = output.match(/(http:\/\/\S+)\s/) ?? [];
      if (url) resolve(url);
    });
    host.on('exit', () => reject(new Error(`The server stopped. Has \`npm run build\` been run?\n${output}`)));
  });
}

/**
 * `folder` is an empty temporary folder. `launch(input?)` starts the built host there and opens the editor; launching
 * again first kills the running host, as a crash would. A test fails if the page throws or logs an error.
 */
export const test = base.extend<{ folder: string; launch(input?: string): Promise<EditorPage> }>({
  folder: async ({ browserName }, use) => {
    const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `polku-${browserName}-`)));
    await use(folder);
    fs.rmSync(folder, { recursive: true, force: true });
  },

  launch: async ({ context, folder }, use) => {
    const errors: string[] = [];
    let stop = async () => {};
    await use(async (input) => {
      await stop();
      const options = ['--browser', '--no-open', '--port', '0'];
      const env = { ...process.env, POLKU_HOME: path.join(folder, '.home') };
      const host = spawn(process.execPath, [CLI, 'edit', ...(input ? [input] : []), ...options], { cwd: folder, env });
      const exited = once(host, 'exit');
      const url = printedUrl(host);
      const page = await context.newPage();
      stop = async () => {
        host.kill('SIGKILL');
        await exited;
        await page.close();
      };
      page.on('pageerror', ({ message }) => errors.push(message));
      page.on('console', (entry) => {
        // A refused call is logged by the browser even when the editor handles it.
        if (entry.type() === 'error' && !entry.text().startsWith('Failed to load resource')) errors.push(entry.text());
      });
      await page.goto(await url);
      const editor = new EditorPage(page);
      await (input ? editor.map : page.locator('.start-screen')).waitFor();
      return editor;
    });
    await stop();
    expect(errors).toEqual([]);
  },
});

/** Writes a Moving AI map with a row for each string, where `@` is a wall, and returns its path. */
export function writeGridMap(folder: string, name: string, rows: string[]): string {
  const file = path.join(folder, `${name}.map`);
  fs.writeFileSync(file, `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}\n`);
  return file;
}

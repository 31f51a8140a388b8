import fs from 'node:fs';
import path from 'node:path';
import { chromium, expect as expectPage } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { encodeMessage } from '../../core/protocol/message.ts';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { keepRunning, succeed } from '../testing/processes.ts';
import { editFile, scratch } from '../testing/scratch.ts';

/** The packaged app that POLKU_DESKTOP names, else Electron's binary if it is there. Nothing is downloaded. */
function desktopCommand() {
  if (process.env.POLKU_DESKTOP) return [path.resolve(process.env.POLKU_DESKTOP)];
  const electron = `${PACKAGE_FOLDER}/node_modules/electron`;
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (!hasDisplay || !fs.existsSync(`${electron}/path.txt`)) return [];
  return [`${electron}/dist/${fs.readFileSync(`${electron}/path.txt`, 'utf8')}`, PACKAGE_FOLDER];
}

const waitUntil = expectPage.configure({ timeout: 60_000 });

// Driven through Chromium's debugging port, since the fuses turn off the inspector that Playwright's launcher needs.
test('in real Electron the editor is sandboxed, takes a file from a second instance and follows the disk', async ({
  skip,
}) => {
  const [program, ...args] = desktopCommand();
  skip(!program, "Electron's binary, or a display for it, is missing. `npx install-electron` downloads it.");
  const root = scratch();
  fs.cpSync(`${PACKAGE_FOLDER}/resources/samples/keep`, `${root}/level`, { recursive: true });
  const { ELECTRON_RUN_AS_NODE: _, ...env } = { ...process.env, POLKU_HOME: `${root}/home` };
  if (process.getuid?.() === 0) args.push('--no-sandbox');

  const { printed } = keepRunning(program, [...args, '--remote-debugging-port=0'], { env });
  const browser = await chromium.connectOverCDP((await printed(/(ws:\S+)\s/))[1]);
  onTestFinished(() => browser.close());
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.waitForURL('polku://editor/');
  const reach = await page.evaluate('[typeof polkuDesktop.pickPaths, typeof require, typeof process]');
  expect(reach).toEqual(['function', 'undefined', 'undefined']);
  // In the packaged app this reads from the archive.
  const sample = await page.evaluate(
    async (body) => (await fetch('api/openSample', { method: 'POST', body: new Uint8Array(body) })).status,
    [...encodeMessage({ name: 'keep' })],
  );
  expect(sample).toBe(200);

  succeed(program, [...args, `${root}/level/project.polku`], { env, timeout: 60_000 });
  await waitUntil(page.getByLabel('Map', { exact: true })).toBeVisible();
  editFile(`${root}/level/project.polku`, '"name": "Keep"', '"name": "Pulled"');
  await waitUntil(page).toHaveTitle(/Pulled/);
  expect(errors).toEqual([]);
});

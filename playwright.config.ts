import fs from 'node:fs';
import path from 'node:path';
import { chromium, defineConfig } from '@playwright/test';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** POLKU_CHROMIUM, else Playwright's own browser, else one on the PATH. With none, Playwright says how to get its own. */
function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const onPath = PROGRAM_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.POLKU_CHROMIUM ?? [chromium.executablePath(), ...onPath].find((file) => fs.existsSync(file));
}

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // No test asserts speed, so these only have to catch a hang on a slow machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});

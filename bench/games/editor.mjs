import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';
import { printedUrl } from '../editor/session.mjs';
import { TIMED_POLKU } from './processes.mjs';

const PATIENCE_MILLISECONDS = 120_000;
/** Long enough for the work that follows an edit, such as the backup and the level checks, to have started. */
const QUIET_MILLISECONDS = 1500;
/** The editor counts as idle when it uses less than this share of a core. */
const IDLE_SHARE = 0.05;

async function drawCollider(page, round) {
  const { x, y, width, height } = await page.getByLabel('Map', { exact: true }).boundingBox();
  const [left, top] = [x + width / 2 + 50 * (round - 2), y + height / 2];
  await page.mouse.move(left, top);
  await page.keyboard.press('p');
  await page.mouse.click(left, top);
  await page.mouse.click(left + 40, top);
  await page.mouse.click(left, top + 40);
  await page.keyboard.press('Enter');
}

/**
 * Draws a collider and saves, `rounds` times. Gives the seconds from each Save until `pack` is replaced, by the wall
 * clock and of processor time in the host and in all of Chromium.
 */
export async function timeExportOnSave(project, pack, rounds) {
  const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
  const host = spawn(process.execPath, [...TIMED_POLKU, 'edit', project, '--no-open', '--port', '0'], {
    env: { ...process.env, POLKU_HOME: path.join(project, '..', 'home') },
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const exited = once(host, 'exit');
  try {
    const devtools = await browser.newBrowserCDPSession();
    const cpuSeconds = async () => {
      host.send('cpu');
      const [[own], { processInfo }] = await Promise.all([
        once(host, 'message'),
        devtools.send('SystemInfo.getProcessInfo'),
      ]);
      return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, own);
    };
    const cpuOnceIdle = async () => {
      for (let before = await cpuSeconds(); ; ) {
        await sleep(QUIET_MILLISECONDS);
        const now = await cpuSeconds();
        if (now - before < (IDLE_SHARE * QUIET_MILLISECONDS) / 1000) return now;
        before = now;
      }
    };
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    await page.goto(await printedUrl(host));
    await cpuOnceIdle();
    const times = [];
    while (times.length < rounds) {
      await drawCollider(page, times.length);
      const [cpu, old, start] = [await cpuOnceIdle(), fs.statSync(pack).mtimeMs, performance.now()];
      await page.keyboard.press('Control+s');
      while (fs.statSync(pack).mtimeMs === old) {
        if (performance.now() - start > PATIENCE_MILLISECONDS) throw new Error('The save did not change the pack.');
        await sleep(10);
      }
      times.push({ wall: (performance.now() - start) / 1000, cpu: (await cpuSeconds()) - cpu });
    }
    return times;
  } finally {
    await browser.close();
    host.kill();
    await exited;
  }
}

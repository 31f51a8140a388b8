import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { installProbe } from './probe.mjs';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

export function importMaps(input, project, options = []) {
  execFileSync(process.execPath, [CLI, 'import', input, '-o', project, ...options], { stdio: 'pipe' });
  return project;
}

export async function printedUrl(host) {
  let output = '';
  for await (const chunk of host.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    const [, url] = output.match(/(http:\/\/\S+)\s/) ?? [];
    if (url) return url;
  }
  throw new Error(`polku edit stopped: ${output}`);
}

function driver(page) {
  const map = page.getByLabel('Map', { exact: true });
  const frames = (count) =>
    page.evaluate(async (left) => {
      for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
    }, count);
  const camera = async () => {
    const [x, y, zoom] = (await map.getAttribute('data-camera')).split(' ').map(Number);
    const box = await map.boundingBox();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    return { zoom, middle, onScreen: (at) => [middle[0] + (at[0] - x) * zoom, middle[1] + (at[1] - y) * zoom] };
  };
  return {
    page,
    map,
    frames,
    camera,
    /** Waits until the workers have answered everything. */
    async settle() {
      await frames(3);
      await page.waitForFunction(() => probe.asks.every(({ answered }) => answered));
      await frames(3);
    },
    /** Fits the scene, then zooms in on its middle until a map unit is at least `least` pixels. */
    async zoomTo(least) {
      if (!least || (await camera()).zoom >= 2 * least) await page.keyboard.press('Control+/');
      for (let presses = 0; (await camera()).zoom < least; presses++) {
        if (presses > 40) throw new Error('The map does not zoom.');
        await page.keyboard.press('Control+=');
      }
      await frames(20);
    },
  };
}

/** Runs in the page. Playwright's own waiting would load a large script there, in the middle of the timing. */
async function untilBaked(chunkCount) {
  for (;;) {
    // The editor also bakes its empty first scene, so the right answer is recognised by its size.
    const baked = probe.asks.find(({ chunks }) => (chunkCount ? chunks === chunkCount : chunks))?.answered;
    const takesEdits = probe.frames.find((at) => at > probe.redrawn[0]?.at);
    if (baked && takesEdits) return { baked, takesEdits };
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

/** Seconds from the start to each stage of opening. It waits until the canvas has been still for a while. */
async function openingTimes(page, started, { takesEdits, baked }) {
  await page.waitForFunction(() => performance.now() - probe.redrawn.at(-1).at > 2000, null, { polling: 250 });
  const { origin, redrawn } = await page.evaluate(() => ({ origin: performance.timeOrigin, redrawn: probe.redrawn }));
  const [art, mesh] = [0, 1].map((plane) => redrawn.findLast((redraw) => redraw.plane === plane).at);
  return [takesEdits, art, baked, mesh].map((at) => (origin + at - started) / 1000);
}

/** Clicks the latest recent project once the start screen is idle. Returns the time of the click. */
async function openLatest(page, name) {
  const latest = page.getByLabel('Recent projects').getByText(name, { exact: true }).first();
  await latest.waitFor();
  await page.waitForTimeout(2000);
  await page.evaluate(() => Object.values(probe).map((log) => log.splice(0).length));
  const clicked = Date.now();
  await latest.click();
  return clicked;
}

/**
 * Opens a project, and calls `use` as soon as its first scene is baked: of so many `chunks`, if that is known.
 * The project is passed to `polku edit`, or with `fromStartScreen` is picked from the recent list of a running editor.
 */
export async function withEditor(browser, { project, name, chunks, fromStartScreen = false }, use) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installProbe);
  // Chromium keeps building its own window for a while, which is not the editor's work.
  await page.waitForTimeout(2000);
  let started = Date.now();
  const env = { ...process.env, POLKU_HOME: path.join(project, '..', 'home') };
  const input = fromStartScreen ? [] : [project];
  const host = spawn(process.execPath, [CLI, 'edit', ...input, '--browser', '--no-open', '--port', '0'], { env });
  const exited = once(host, 'exit');
  try {
    await page.goto(await printedUrl(host));
    if (fromStartScreen) started = await openLatest(page, name);
    const stages = await page.evaluate(untilBaked, chunks);
    return await use({ ...driver(page), openingTimes: () => openingTimes(page, started, stages) });
  } finally {
    await page.close();
    host.kill();
    await exited;
    // Otherwise the next run would offer to restore the strokes.
    fs.rmSync(path.join(project, '.polku'), { recursive: true, force: true });
  }
}

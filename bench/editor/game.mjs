// The editor with a whole game open: going from scene to scene, and editing while the level checks run.
import fs from 'node:fs';
import path from 'node:path';
import { followTimes } from './probe.mjs';
import { report, spread } from './report.mjs';
import { importMaps, withEditor } from './session.mjs';
import { traceScript } from './trace.mjs';

const CHUNK_TILES = 32;
/** The largest scenes are visited, and as many again from all over the list. */
const LARGEST = 10;
const MOVES = 30;

/** Imports the maps, and describes the project for `withEditor`. */
export function importGame(input, folder, options) {
  const project = importMaps(input, path.join(folder, 'game'), options);
  const read = (file) => JSON.parse(fs.readFileSync(path.join(project, file), 'utf8'));
  const main = read('project.polku');
  const scenes = main.scenes.map(read).map(({ name, bounds, tileWidth, tileHeight }) => ({
    name,
    columns: (bounds.right - bounds.left) / tileWidth,
    rows: (bounds.bottom - bounds.top) / tileHeight,
  }));
  const [{ columns, rows }] = scenes;
  const chunks = Math.ceil(columns / CHUNK_TILES) * Math.ceil(rows / CHUNK_TILES);
  return { project, name: main.name, chunks, scenes };
}

const forget = (page) => page.evaluate(() => Object.values(probe).map((log) => log.splice(0).length));
const checksAsked = (page) =>
  page.evaluate(() => probe.asks.filter(({ name, unfinished }) => name === 'problems' && !unfinished).length);

/** Waits until at least so many scenes have been checked, and no more follow. */
function untilChecked(page, least) {
  const isDone = (count) => {
    const asks = probe.asks.filter(({ name, unfinished }) => name === 'problems' && !unfinished);
    return asks.length >= count && performance.now() - asks.at(-1).answered > 3000;
  };
  return page.waitForFunction(isDone, least, { polling: 500, timeout: 600_000 });
}

/** Milliseconds from a click on a scene's row to the frames after the last redraws of its art and its mesh. */
async function visit({ page, settle }, name) {
  const row = page.getByLabel('Scene list').getByText(name, { exact: true });
  // The scene may be in a closed folder.
  if (!(await row.count())) await page.getByLabel('Filter scenes').fill(name);
  await row.hover();
  await forget(page);
  await page.mouse.down();
  await page.mouse.up();
  await settle();
  await page.waitForFunction(() => performance.now() - probe.redrawn.at(-1)?.at > 700, null, { polling: 100 });
  const { clicks, redrawn, frames } = await page.evaluate(() => probe);
  return [0, 1].map((plane) => {
    const last = redrawn.findLast((redraw) => redraw.plane === plane).at;
    return frames.find((at) => at > last) - clicks[0];
  });
}

async function measureVisits(editor, scenes) {
  const bySize = scenes.slice(1).toSorted((a, b) => b.columns * b.rows - a.columns * a.rows);
  const stride = Math.ceil(scenes.length / LARGEST);
  const visited = new Set([...bySize.slice(0, LARGEST), ...scenes.filter((_, index) => index % stride === 1)]);
  const times = [];
  for (const { name } of visited) times.push(await visit(editor, name));
  report('another scene: all tiles drawn', spread(times.map(([art]) => art)));
  report('another scene: mesh drawn', spread(times.map(([, mesh]) => mesh)));
  const scripts = [];
  for (const { name } of visited) {
    const { frames } = await traceScript(editor.page, () => visit(editor, name));
    scripts.push(frames.reduce((sum, milliseconds) => sum + milliseconds, 0));
  }
  report('  of which CPU in the page', spread(scripts));
}

/** Draws a collider and drags it. Returns how long the mesh took to follow each move. */
async function dragCollider({ page, camera, settle }) {
  const [x, y] = (await camera()).middle;
  await page.keyboard.press('p');
  for (const [across, down] of [
    [0, 0],
    [120, 0],
    [0, 120],
  ])
    await page.mouse.click(x + across, y + down);
  await page.keyboard.press('Enter');
  await page.keyboard.press('s');
  await page.mouse.move(x + 30, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 30);
  await page.evaluate(() => probe.pointer.splice(0).length);
  for (let move = 1; move <= MOVES; move++) await page.mouse.move(x + 40 + move * 10, y + 30);
  await settle();
  const probed = await page.evaluate(() => probe);
  await page.mouse.up();
  return followTimes(probed, ['mesh']);
}

/** In MiB. */
async function pageHeap(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return ((usedSize + backingStorageSize) / 2 ** 20).toFixed(0);
}

export async function measureGame(browser, game) {
  await withEditor(browser, game, async ({ page }) => {
    const { frames, workers } = await traceScript(page, () => untilChecked(page, game.scenes.length));
    const asks = await page.evaluate(() => probe.asks.filter(({ name }) => name === 'problems'));
    const seconds = (asks.at(-1).answered - asks[0].sent) / 1000;
    report(
      `checks of ${game.scenes.length} scenes`,
      `${seconds.toFixed(1)} s, ${(workers / 1000).toFixed(1)} s of CPU`,
    );
    report("  meanwhile, the page's script a frame", spread(frames));
    report('  the page then holds', `${await pageHeap(page)} MiB`);
  });
  await withEditor(browser, game, async (editor) => {
    const { page } = editor;
    await page.waitForFunction(() => probe.asks.some(({ name }) => name === 'problems'));
    report('mesh follows a drag begun during the checks', spread(await dragCollider(editor)));
    await untilChecked(page, game.scenes.length);
    await forget(page);
    await page.keyboard.press('Control+z');
    await untilChecked(page, 1);
    report('scenes checked again after an edit', await checksAsked(page));
  });
  await withEditor(browser, game, (editor) => measureVisits(editor, game.scenes));
}

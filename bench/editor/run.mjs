// Measures the editor on a large scene, in Chromium with no GPU. Name parts to run only those:
// open, frames, handles, follow, water, undo, authoring, world, game.
// POLKU_BENCH_WORLD names a project to use for the world.
// The game needs `--maps FOLDER`, and takes `--rules FILE` for its import.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';
import { dressProject, measureIdling, takeWater } from './authoring.mjs';
import { importGame, measureGame } from './game.mjs';
import { followTimes, restTime } from './probe.mjs';
import { report, spread } from './report.mjs';
import { ROOM, TILE, writeScene } from './scene.mjs';
import { importMaps, withEditor } from './session.mjs';
import { traceScript } from './trace.mjs';
import { measurePlaying, writeFlooded } from './water.mjs';
import { measureWorld, writeWorld } from './world.mjs';

const [SIDE, COLLIDERS] = [1024, 5000];
/** Screen pixels a map unit. At 0 the whole scene is in view. */
const ZOOMS = [0, 0.125, 0.5, 1, 4];
/** All the prefab instances are in view up to the third. */
const AUTHORING_ZOOMS = [0, 0.125, 0.33, 1, 4];
const CHUNK_TILES = 32;
const MOVES = 40;
const OPENINGS = 5;
/** Enough moves that the 95th percentile is not just the second worst. The first move, on cold code, counts too. */
const STROKES = 3;
const { values: given, positionals: parts } = parseArgs({
  options: { maps: { type: 'string' }, rules: { type: 'string' } },
  allowPositionals: true,
});
const wanted = (part) => !parts.length || parts.includes(part);
if (parts.includes('game') && !given.maps) throw new Error('The part "game" needs --maps FOLDER.');
/** npm runs scripts in the project's root, but the maps are named from where it was called. */
const fromCaller = (file) => path.resolve(process.env.INIT_CWD ?? '', file);

const frameScript = async (page, act) => (await traceScript(page, act)).frames;

async function drag({ page, frames }, points, button = 'left') {
  await page.mouse.move(...points[0]);
  await page.mouse.down({ button });
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up({ button });
  await frames(2);
}

const arc = ([x, y], radius) =>
  Array.from({ length: MOVES }, (_, step) => [x + radius * Math.cos(step / 10), y + radius * Math.sin(step / 10)]);

/** Takes the brush, with a tile of the palette's first row. */
async function takeBrush({ page }, column) {
  await page
    .getByLabel('Tile palette')
    .getByRole('option')
    .click({ position: { x: 8 + 24 * column, y: 8 } });
}

async function measureOpening(browser, scene) {
  const runs = [];
  while (runs.length < OPENINGS) runs.push(await withEditor(browser, scene, (editor) => editor.openingTimes()));
  for (const [index, stage] of ['takes edits', 'all tiles drawn', 'whole mesh baked', 'whole mesh drawn'].entries())
    report(
      `from the ${scene.fromStartScreen ? 'start screen' : 'command'}: ${stage}`,
      `${runs.map((times) => times[index].toFixed(2)).join('  ')} s`,
    );
}

/** `take` puts what is to be painted in hand. */
async function measureFrames(editor, { what = 'solid tiles', take = takeBrush, zooms = ZOOMS } = {}) {
  const { page } = editor;
  for (const [index, least] of zooms.entries()) {
    await editor.zoomTo(least);
    const { zoom, middle } = await editor.camera();
    const at = `at ${Math.round(zoom * 100)}%`;
    await take(editor, index);
    report(
      `paint ${what} ${at}, script a frame`,
      spread(await frameScript(page, () => drag(editor, arc(middle, 300)))),
    );
    await page.keyboard.press('Control+z');
    await editor.settle();
    report(
      `pan ${at}, script a frame`,
      spread(await frameScript(page, () => drag(editor, arc(middle, 400), 'middle'))),
    );
  }
  await editor.zoomTo(0);
  await page.mouse.move(...(await editor.camera()).middle);
  const wheel = async () => {
    for (const direction of [-1, 1])
      for (let notch = 0; notch < 30; notch++) await page.mouse.wheel(0, direction * 120);
  };
  report('zoom from the whole scene in and out, script a frame', spread(await frameScript(page, wheel)));
}

/** Pans and hovers with handles on the map: on the route's ends, around a selection, and on each of its vertices. */
async function measureHandles(editor) {
  const { page } = editor;
  const measure = async (name, act) => report(`${name}, script a frame`, spread(await frameScript(page, act)));
  await editor.zoomTo(0.125);
  const { middle } = await editor.camera();
  const points = arc(middle, 200);
  await page.keyboard.press('n');
  for (const end of [middle, points[0]]) await page.mouse.click(...end);
  await editor.settle();
  await measure("drag a route's end", () => drag(editor, points));

  const corners = [-1, 1].map((sign) => [middle[0] + sign * 500, middle[1] + sign * 380]);
  await page.keyboard.press('s');
  await page.keyboard.down('Shift');
  await drag(editor, [corners[0], middle, corners[1]]);
  await page.keyboard.up('Shift');
  for (const [key, handles] of Object.entries({ s: 'selection', o: 'vertex' })) {
    await page.keyboard.press(key);
    await editor.settle();
    await measure(`hover with ${handles} handles`, async () => {
      for (const point of points) await page.mouse.move(...point);
    });
    await measure(`pan with ${handles} handles`, () => drag(editor, arc(middle, 60), 'middle'));
  }
}

/** Waits until the cheapest route has replaced a provisional one, and the workers are idle. */
async function untilExact({ page, settle }) {
  await settle();
  await page
    .getByLabel('Route summary')
    .filter({ hasText: /units$/ })
    .waitFor();
  await settle();
}

/** Paints walls, a cell a move, across a route that runs through `rooms` rooms each way. */
async function measureFollowing(editor, rooms) {
  const { page } = editor;
  const centre = Math.floor(SIDE / 2 / ROOM) + 0.5;
  const roomAt = (shift) => Array(2).fill((centre + shift) * ROOM * TILE + TILE / 2);
  await editor.zoomTo(0);
  await page.keyboard.press('n');
  for (const shift of [-rooms / 2, rooms / 2])
    await page.mouse.click(...(await editor.camera()).onScreen(roomAt(shift)));
  await editor.zoomTo(1);
  await takeBrush(editor, 7);
  await untilExact(editor);
  const summary = await page.getByLabel('Route summary').innerText();
  const { onScreen } = await editor.camera();
  const [x, y] = roomAt(0);
  let row = 1;
  const stroke = async (watch) => {
    row += 2;
    const cells = Array.from({ length: MOVES }, (_, step) => onScreen([x + (step - MOVES / 2) * TILE, y + row * TILE]));
    await page.mouse.move(...cells[0]);
    await page.mouse.down();
    await untilExact(editor);
    await page.evaluate(() => Object.values(probe).map((log) => log.splice(0).length));
    const watched = await watch(async () => {
      for (const cell of cells.slice(1)) await page.mouse.move(...cell);
      await untilExact(editor);
    });
    const probed = await page.evaluate(() => probe);
    await page.mouse.up();
    await editor.settle();
    return { ...watched, probed };
  };
  // Tracing slows the page, so the clock is read on strokes of its own.
  const timed = [];
  while (timed.length < STROKES) timed.push((await stroke((moves) => moves())).probed);
  const following = (...names) => spread(timed.flatMap((probed) => followTimes(probed, names)));
  const traced = await stroke((moves) => traceScript(page, moves));
  report('mesh follows a stroke', following('mesh'));
  report(`mesh and a route of ${summary} follow`, following('mesh', 'route'));
  const updates = traced.probed.asks.filter(({ name }) => name === 'route').length;
  const shown = timed.flatMap(({ asks }) => asks.filter(({ name }) => name === 'route'));
  const count = (state) => shown.filter(({ route }) => route === state).length;
  report('  routes exact, provisional, missing', ['exact', 'provisional', 'missing'].map(count).join(', '));
  report('  exact route after the last move', spread(timed.map(restTime)));
  report('  CPU in the worker for each update, mean', `${(traced.workers / updates).toFixed(1)} ms`);
  for (let undone = 0; undone <= STROKES; undone++) await page.keyboard.press('Control+z');
}

/** Paints the same cells over and over, so that only the history grows. */
async function measureUndo(editor, side) {
  const { page } = editor;
  const devtools = await page.context().newCDPSession(page);
  const heap = async () => {
    // The recovery backup runs a second after an edit, and holds a copy of the cells while it is sent.
    await page.waitForTimeout(2000);
    await editor.settle();
    await page.evaluate(() => Object.values(probe).map((log) => log.splice(0).length));
    // Arrays are freed by a sweep that continues after a collection. The next collection waits for that sweep.
    for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return [backingStorageSize, usedSize];
  };
  await editor.zoomTo(0.5);
  const { zoom, middle } = await editor.camera();
  for (const length of [4, 120]) {
    const ends = [-1, 1].map((sign) => [middle[0] + (sign * (length - 1) * TILE * zoom) / 2, middle[1] + 4]);
    const strokes = async (count) => {
      for (let stroke = 0; stroke < count; stroke++) {
        await page.keyboard.press('x');
        await drag(editor, ends);
      }
      const edits = await page.evaluate(() => probe.asks.filter(({ name }) => name === 'meshChanges').length);
      if (!edits) throw new Error('The strokes painted nothing.');
      return heap();
    };
    await takeBrush(editor, 0);
    const before = await strokes(4);
    const [cells, objects] = (await strokes(20)).map((bytes, at) => ((bytes - before[at]) / 20 / 1024).toFixed(1));
    report(`undo step of ${length} cells on ${side} x ${side}`, `${cells} KiB of cells, ${objects} KiB of other heap`);
  }
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'polku-bench-'));
const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
try {
  console.log(
    `${os.cpus()[0].model}, ${os.availableParallelism()} cores, load ${os.loadavg()[0].toFixed(1)}, Chromium ${browser.version()}`,
  );
  const sceneOf = (side, colliders, isPriced) => {
    const map = writeScene(folder, side, colliders, isPriced);
    const name = path.basename(map, '.tmj');
    return { project: importMaps(map, path.join(folder, name)), name, side, chunks: (side / CHUNK_TILES) ** 2 };
  };
  const large = parts.join() === 'game' ? null : sceneOf(SIDE, COLLIDERS);
  for (const fromStartScreen of wanted('open') ? [false, true] : [])
    await measureOpening(browser, { ...large, fromStartScreen });
  if (wanted('frames')) await withEditor(browser, large, measureFrames);
  if (wanted('handles')) await withEditor(browser, large, measureHandles);
  for (const scene of wanted('follow') ? [large, sceneOf(SIDE, COLLIDERS, true)] : []) {
    console.log(`Strokes on ${scene.name}`);
    await withEditor(browser, scene, async (editor) => {
      for (const rooms of [4, 36]) await measureFollowing(editor, rooms);
    });
  }
  if (wanted('water')) {
    console.log('With every tile animated');
    const project = importMaps(writeFlooded(writeScene(folder, SIDE, COLLIDERS)), path.join(folder, 'flooded'));
    await withEditor(browser, { ...large, project }, async (editor) => {
      await measurePlaying(editor, ZOOMS);
      await measureFrames(editor);
      await measureFollowing(editor, 4);
    });
  }
  for (const scene of wanted('undo') ? [large, sceneOf(128, 80)] : [])
    await withEditor(browser, scene, (editor) => measureUndo(editor, scene.side));
  if (wanted('authoring')) {
    console.log('With 50 rules, 1,000 prefab instances and animated water');
    await withEditor(browser, { ...large, project: dressProject(large.project) }, async (editor) => {
      await measureFrames(editor, { what: 'water by rules', take: takeWater, zooms: AUTHORING_ZOOMS });
      await measureIdling(editor);
    });
  }
  if (wanted('world')) {
    const project = process.env.POLKU_BENCH_WORLD ?? importMaps(writeWorld(folder), path.join(folder, 'world-project'));
    await withEditor(browser, { project }, (editor) => measureWorld(editor, { report, spread }));
  }
  if (wanted('game') && given.maps) {
    const game = importGame(fromCaller(given.maps), folder, given.rules ? ['--rules', fromCaller(given.rules)] : []);
    console.log(`A game of ${game.scenes.length} scenes`);
    for (const fromStartScreen of [false, true]) await measureOpening(browser, { ...game, fromStartScreen });
    await measureGame(browser, game);
  }
  console.log(`Load at the end ${os.loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  fs.rmSync(folder, { recursive: true, force: true });
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, KEEP, printedUrl, ROOT, test } from './testing/harness.ts';

// Without a graphics card, every pixel of every frame costs time.
test.use({ viewport: { width: 800, height: 570 } });

test('the example game walks, changes scene at the teleport, and reloads live', async ({ page, folder }, info) => {
  fs.cpSync(KEEP, folder, { recursive: true });
  const read = (file) => JSON.parse(fs.readFileSync(path.join(folder, file), 'utf8'));
  const write = (file, json) => fs.writeFileSync(path.join(folder, file), JSON.stringify(json));
  const server = spawn(process.execPath, [path.join(ROOT, 'sdk/example-web/serve.mjs'), folder]);
  const stopped = once(server, 'exit');
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  const [place, news, canvas] = ['#place', '#news', 'canvas'].map((selector) => page.locator(selector));

  /** The scene is centred, at the most whole pixels to a tile that fit. */
  const pixelOf = async (x, y, [columns, rows]) => {
    const { width, height } = await canvas.boundingBox();
    const scale = Math.floor(Math.min(width / columns, height / rows)) / 16;
    return { x: width / 2 + (x - 8 * columns) * scale, y: height / 2 + (y - 8 * rows) * scale };
  };
  const colourAt = (pixel) =>
    canvas.evaluate((element, { x, y }) => [...element.getContext('2d').getImageData(x, y, 1, 1).data], pixel);
  const distanceTo = async (x, y) => {
    const [, atX, atY] = (await place.textContent()).match(/(\d+), (\d+)/);
    return Math.hypot(atX - x, atY - y);
  };
  const [VILLAGE, DUNGEON] = [
    [48, 32],
    [39, 26],
  ];

  try {
    await page.goto(await printedUrl(server));
    await expect(place).toHaveText(/^Village /);
    const [red, , blue] = await colourAt(await pixelOf(176, 200, VILLAGE));
    expect(blue, 'the river is blue').toBeGreaterThan(red + 40);

    await canvas.click({ position: await pixelOf(536, 210, VILLAGE) });
    await expect.poll(() => distanceTo(536, 210), { intervals: [100] }).toBeLessThan(12);
    await canvas.click({ position: await pixelOf(640, 92, VILLAGE) });
    await page.screenshot({ path: info.outputPath('village.png') });
    await expect(place).toHaveText(/^Dungeon /);
    await page.screenshot({ path: info.outputPath('dungeon.png') });

    const floor = await pixelOf(136, 360, DUNGEON);
    expect((await colourAt(floor))[3]).toBe(255);
    const dungeon = read('scenes/dungeon.json');
    dungeon.layers.find(({ name }) => name === 'Ground').visible = false;
    write('scenes/dungeon.json', dungeon);
    await expect(news).toHaveText('Reloaded Keep.');
    await expect.poll(() => colourAt(floor), 'the hidden ground is gone').toEqual([0, 0, 0, 0]);
    await expect(place).toHaveText(/^Dungeon /);

    await page.route('**/level.pack', (route) => route.fulfill({ body: 'not a pack', headers: { ETag: 'bad' } }));
    await expect(news).toHaveText(/^Not reloaded\. This is not a Polku pack/);
    await canvas.click({ position: await pixelOf(120, 330, DUNGEON) });
    await expect.poll(() => distanceTo(120, 330), { intervals: [100] }).toBeLessThan(12);
    expect(errors).toEqual([]);
  } finally {
    server.kill();
    await stopped;
  }
});

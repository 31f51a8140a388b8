// The scene list and the world view, with hundreds of scenes.
import fs from 'node:fs';
import path from 'node:path';
import { TILE, writeScene } from './scene.mjs';
import { traceScript } from './trace.mjs';

const [COLUMNS, ROWS, SIDE] = [25, 20, 32];
const MOVES = 30;

/** Writes a Tiled world of 500 maps in a grid, each with teleports to three others. Returns its path. */
export function writeWorld(folder) {
  const map = JSON.parse(fs.readFileSync(writeScene(folder, SIDE, 10), 'utf8'));
  const count = COLUMNS * ROWS;
  const maps = Array.from({ length: count }, (_, index) => {
    const objects = [1, 2, COLUMNS].map((step, at) => ({
      ...{ id: 100 + at, name: `door ${at}`, type: 'teleport', x: 100 + 100 * at, y: 200, width: TILE, height: TILE },
      properties: [
        { name: 'scene', type: 'string', value: `room-${(index + step) % count}` },
        { name: 'target', type: 'string', value: 'door 0' },
      ],
    }));
    const layers = [...map.layers, { id: 100, type: 'objectgroup', name: 'Doors', objects }];
    const fileName = `room-${index}.tmj`;
    fs.writeFileSync(path.join(folder, fileName), JSON.stringify({ ...map, layers }));
    return { fileName, x: (index % COLUMNS) * SIDE * TILE, y: Math.floor(index / COLUMNS) * SIDE * TILE };
  });
  const file = path.join(folder, 'rooms.world');
  fs.writeFileSync(file, JSON.stringify({ type: 'world', maps }));
  return file;
}

const total = (frames) => `${frames.reduce((sum, each) => sum + each, 0).toFixed(0)} ms in all`;

export async function measureWorld({ page, frames }, { report, spread }) {
  const script = async (act) => (await traceScript(page, act)).frames;
  const repeat = async (times, act) => {
    for (let step = 0; step < times; step++) await act(step).then(() => frames(2));
  };
  const filter = page.getByLabel('Filter scenes');
  await filter.focus();
  const typing = await script(() => repeat(MOVES, (step) => page.keyboard.press(step % 2 ? 'Backspace' : '1')));
  report('scene list, a key in the filter: script a frame', spread(typing));
  await filter.blur();
  const stepping = await script(() => repeat(10, () => page.keyboard.press('Alt+PageDown').then(() => frames(8))));
  report('showing the next scene ten times: script', total(stepping));

  const painted = () =>
    page.waitForFunction(() => document.querySelector('.world-canvas[aria-busy=false]'), null, { polling: 500 });
  const opening = await script(() => page.keyboard.press('Alt+w').then(painted));
  report(
    'world view, until every picture is there: script',
    `${total(opening)}, worst frame ${Math.max(...opening).toFixed(0)} ms`,
  );
  await page.mouse.move(800, 500);
  const hovering = await script(() => repeat(MOVES, (step) => page.mouse.move(500 + 15 * step, 400)));
  report('world view, hovering: script a frame', spread(hovering));
  await page.mouse.down();
  const panning = await script(() => repeat(MOVES, (step) => page.mouse.move(900 - 5 * step, 400 + 3 * step)));
  await page.mouse.up();
  report('world view, panning all of it: script a frame', spread(panning));
  const zooming = await script(() => repeat(20, (step) => page.mouse.wheel(0, step < 10 ? -100 : 100)));
  report('world view, zooming in and out: script a frame', spread(zooming));
}

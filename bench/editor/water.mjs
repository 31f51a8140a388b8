// The worst case for animation: every tile of every layer has frames.
import fs from 'node:fs';
import { report, spread } from './report.mjs';
import { traceScript } from './trace.mjs';

const [TILES, FRAMES, FRAME_MILLISECONDS] = [132, 3, 200];
const IDLE_SECONDS = 4;

/** Writes a copy of a map from `writeScene` with all its tiles animated. Returns its path. */
export function writeFlooded(file) {
  const map = JSON.parse(fs.readFileSync(file, 'utf8'));
  const framesOf = (id) =>
    Array.from({ length: FRAMES }, (_, frame) => ({ tileid: (id + frame) % TILES, duration: FRAME_MILLISECONDS }));
  map.tilesets[0].tiles = Array.from({ length: TILES }, (_, id) => ({ id, animation: framesOf(id) }));
  const flooded = file.replace(/\.tmj$/, '-flooded.tmj');
  fs.writeFileSync(flooded, JSON.stringify(map));
  return flooded;
}

/** What playing costs while the user does nothing. */
export async function measurePlaying({ page, zoomTo, camera }, zooms) {
  for (const least of zooms) {
    await zoomTo(least);
    await page.waitForTimeout(2000);
    const { frames } = await traceScript(page, () => page.waitForTimeout(1000 * IDLE_SECONDS));
    const share = frames.reduce((sum, each) => sum + each, 0) / (10 * IDLE_SECONDS);
    const at = `${Math.round((await camera()).zoom * 100)}%`;
    report(
      `playing at ${at}, script a frame`,
      frames.length ? `${spread(frames)}, ${share.toFixed(0)}% of the time` : 'none',
    );
  }
}

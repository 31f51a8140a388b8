// The large scene with a layer of 50 rules, 1,000 prefab instances and animated water, and what an idle editor draws.
import { execFileSync } from 'node:child_process';
import { inRoot } from '../../scripts/run.mjs';
import { report } from './report.mjs';
import { TILE } from './scene.mjs';

const IDLE_SECONDS = 3;
/** In cells from the top left. The water starts far from here. */
const DRY_PLACE = 80;

/** Returns the folder of the new project. */
export function dressProject(project) {
  const script = [inRoot('scripts/run-typescript.mjs'), inRoot('bench/dress-scene.ts')];
  execFileSync(process.execPath, [...script, project, `${project}-dressed`], { stdio: 'inherit' });
  return `${project}-dressed`;
}

/** Takes the brush, with the water value. */
export async function takeWater({ page, settle }) {
  await page.getByLabel('Layer list').getByRole('button', { name: 'Values', exact: true }).click();
  await page
    .getByLabel('Values', { exact: true })
    .getByRole('button', { name: /^Water/ })
    .click();
  // Choosing the layer shows its values, and painting those is no part of the stroke.
  await settle();
  await page.waitForFunction(() => performance.now() - probe.redrawn.findLast(({ plane }) => plane === 1).at > 500);
}

/** Counts the redraws of the map's canvases, once all is painted and with the pointer off the map. */
async function reportIdle({ page, settle }, title) {
  await page.mouse.move(0, 0);
  await settle();
  await page.waitForTimeout(IDLE_SECONDS * 1000);
  await page.evaluate(() => probe.redrawn.splice(0).length);
  await page.waitForTimeout(IDLE_SECONDS * 1000);
  report(`idle, ${title}: redraws in ${IDLE_SECONDS} s`, await page.evaluate(() => probe.redrawn.length));
}

export async function measureIdling(editor) {
  const { page, camera, frames } = editor;
  await editor.zoomTo(1);
  await reportIdle(editor, 'water in view');
  await editor.zoomTo(0);
  await page.mouse.move(...(await camera()).onScreen([DRY_PLACE * TILE, DRY_PLACE * TILE]));
  while ((await camera()).zoom < 1) await page.mouse.wheel(0, -120).then(() => frames(2));
  await reportIdle(editor, 'no water in view');
}

import fs from 'node:fs';
import path from 'node:path';
import { expect, KEEP, test } from './testing/harness.ts';

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: 'no-preference' } });

const artOf = ({ map }) =>
  map
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** How often the page asks for a frame, sets a timer or draws, over a time in which the water would move twice. */
const activityOf = ({ page }) =>
  page.evaluate(async () => {
    let calls = 0;
    const waiting = new Promise((resolve) => setTimeout(resolve, 900));
    const drawing = CanvasRenderingContext2D.prototype;
    const watched = [
      [window, 'requestAnimationFrame'],
      [window, 'setTimeout'],
      [drawing, 'drawImage'],
      [drawing, 'fillRect'],
    ].map(([owner, name]) => ({ owner, name, original: owner[name] }));
    for (const { owner, name, original } of watched) {
      owner[name] = function (...given) {
        calls++;
        return original.apply(this, given);
      };
    }
    await waiting;
    for (const { owner, name, original } of watched) owner[name] = original;
    return calls;
  });

test('water moves while it is in view and switched on, and otherwise the editor does nothing', async ({ launch }) => {
  const editor = await launch(KEEP);
  await editor.expectBaked();
  await editor.press('Alt+a');
  await expect.poll(() => activityOf(editor)).toBe(0);
  const still = await artOf(editor);

  await editor.press('Alt+a');
  await expect.poll(async () => (await artOf(editor)) === still, { intervals: [130] }).toBe(false);
  await editor.press('Alt+a');
  await expect.poll(async () => (await artOf(editor)) === still, 'no later frame is left behind').toBe(true);

  // The middle of the village is dry.
  await editor.press('Alt+a', 'Control+0', '+', '+', '+');
  await expect.poll(() => activityOf(editor)).toBe(0);
  await editor.select('Tileset', 'Ground');
  const palette = () =>
    editor
      .named('Tile palette')
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const first = await palette();
  await expect.poll(async () => (await palette()) === first, { intervals: [130] }).toBe(false);
});

test('frames are added and reordered by mouse and keyboard, and saved @docs', async ({ launch, folder }) => {
  fs.cpSync(KEEP, folder, { recursive: true });
  const editor = await launch(folder);
  const frames = editor.named('Frames').getByRole('option');
  await editor.press('Control+,');
  await editor.page.getByRole('tab', { name: 'Agent types' }).click();
  await editor.button('Edit sprite sheet').click();
  await editor.page.getByRole('button', { name: /^walk/ }).click();
  await editor.screenshot('sprite-sheet');
  expect(await editor.seriousFaults()).toEqual([]);

  await editor.button('Facing left').click();
  await editor.dragTiles('Sprite sheet', [0, 1], [2, 1]);
  await editor.press('Enter');
  await frames.nth(0).dragTo(frames.nth(2));
  await editor.fill('This frame', '90');
  await frames.nth(0).click();
  await editor.press('Control+ArrowRight', 'Control+d', 'Delete', 'Control+z');
  await expect(frames).toHaveText(['150', '150', '150', '90']);
  await editor.press('Escape', 'Escape', 'Control+s');

  const saved = () => JSON.parse(fs.readFileSync(path.join(folder, 'project.polku'), 'utf8'));
  const columns = () => saved().agentTypes[0].spriteSheet.clips[1].directions.left?.map(({ tileId }) => tileId - 512);
  await expect.poll(columns).toEqual([2, 1, 1, 0]);
});

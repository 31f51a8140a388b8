import fs from 'node:fs';
import path from 'node:path';
import { encodePng } from '../core/formats/png.ts';
import { loadPack } from '../core/index.ts';
import { expect, test } from './testing/harness.ts';

/** Two tiles of 16: grass, then stone. */
function sheet() {
  const pixels = Array.from({ length: 32 * 16 }, (_, at) => (at % 32 < 16 ? [90, 160, 80, 255] : [110, 110, 125, 255]));
  return encodePng(32, 16, Uint8Array.from(pixels.flat()));
}

test('a level of two scenes is made from an image, exported, and walked through its pack', async ({
  launch,
  folder,
}) => {
  const [image, packFile] = [path.join(folder, 'tiles.png'), path.join(folder, 'level.pack')];
  fs.writeFileSync(image, sheet());
  const editor = await launch();
  await editor.button('New project').click();
  await editor.button('Add tileset').first().click();
  await editor.choosePath(image);
  await editor.button('Add').click();

  // Grass, and a stone wall down x 304 to 320 that ends at y 400.
  await editor.chooseTile(0, 0);
  await editor.press('f');
  await editor.click([100, 100]);
  await editor.chooseTile(1, 0);
  await editor.page.locator('.tile-footer').getByRole('checkbox', { name: 'Solid' }).click();
  await editor.press('b');
  await editor.drag([
    [312, 8],
    [312, 392],
  ]);

  // A cellar with a pillar, and a marker to arrive at.
  await editor.button('New scene…').click();
  await editor.fill('Scene name', 'Cellar');
  await editor.fill('Width', '20');
  await editor.fill('Height', '10');
  await editor.button('Add scene').click();
  await editor.press('c');
  await editor.drag([
    [160, 80],
    [196, 80],
  ]);
  await editor.command('Place marker');
  await editor.click([60, 80]);
  await editor.fill('Name', 'stairs');

  await editor.page.getByRole('button', { name: /^Scene 1/ }).click();
  await editor.command('Place teleport');
  await editor.drag([
    [528, 232],
    [560, 264],
  ]);
  await editor.select('To scene', 'Cellar');
  await editor.select('Target', 'stairs');

  await editor.press('Control+s');
  await editor.choosePath(path.join(folder, 'game'));
  await expect(editor.named('Save state')).toHaveText('Saved');
  await expect(editor.page).toHaveTitle('game – Polku');
  await editor.press('Control+e');
  await editor.page.getByRole('checkbox', { name: 'Export on save' }).click();
  await editor.button('Choose file…').click();
  await editor.choosePath(packFile);
  await expect(editor.page.locator('.toasts')).toContainText('Exported level.pack');
  await editor.press('Control+,');
  await expect(editor.named('Export on save')).toHaveValue('../level.pack');

  const [from, to] = [
    { scene: 'Scene 1', x: 96, y: 248 },
    { scene: 'Cellar', x: 260, y: 80 },
  ];
  const { status, legs } = loadPack(fs.readFileSync(packFile)).findJourney('small', from, to);
  expect([status, ...legs.map(({ scene }) => scene)]).toEqual(['complete', 'Scene 1', 'Cellar']);
  // The body's radius is 4: past the foot of the wall, then two tangents and an arc around the pillar.
  const roundTheWall = Math.hypot(208, 152) + 16 + Math.hypot(224, 152) + 5;
  const roundThePillar = 2 * Math.sqrt(100 ** 2 - 40 ** 2) + 2 * 40 * Math.asin(0.4);
  expect(Math.abs(legs[0].path.length - roundTheWall)).toBeLessThan(4);
  expect(Math.abs(legs[1].path.length - roundThePillar)).toBeLessThan(4);
});

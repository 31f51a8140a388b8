// Follows docs/tutorial.md step by step, and takes its pictures.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { CLI, expect, KEEP, ROOT, test } from './testing/harness.ts';

const TUTORIAL = fs.readFileSync(path.join(ROOT, 'docs/tutorial.md'), 'utf8');
const blockOf = (language) => TUTORIAL.match(new RegExp(`\`\`\`${language}\\n([^\`]*)\`\`\``))[1];

async function markTerrain(editor, name, sample) {
  await editor.fill('Terrain name', name);
  await editor.button('Mark from the picture').click();
  await editor.dragTiles('Tiles to mark', [0, 0], [3, 3]);
  await editor.dragTiles('Tiles to mark', sample, sample);
  await expect(editor.page.getByText('All 15 patterns have a tile.')).toBeVisible();
}

async function dig(editor, size, ...strokes) {
  await editor.press('t');
  await editor.fill('Size', String(size));
  for (const [x, y, toX, toY] of strokes)
    await editor.drag([
      [x, y],
      [toX, toY],
    ]);
}

test('the tutorial leads from an empty project to a route through the pack', { tag: '@docs' }, async ({
  launch,
  folder,
}) => {
  const editor = await launch(KEEP);
  const { page } = editor;
  await page.setViewportSize({ width: 1280, height: 720 });

  await test.step('add a tileset', async () => {
    await page.getByRole('menuitem', { name: 'File' }).click();
    await page.getByRole('menuitem', { name: 'New project' }).click();
    await editor.button('Add tileset').click();
    await editor.choosePath(path.join(KEEP, 'images/dungeon.png'));
    await editor.button('Add').click();
  });

  await test.step('teach it the walls', async () => {
    await editor.press('t');
    await editor.button('Edit terrains').click();
    await page.getByRole('button', { name: 'Corner set' }).click();
    await markTerrain(editor, 'Rock', [0, 3]);
    await page.getByRole('dialog').getByRole('checkbox', { name: 'Solid' }).check();
    await editor.button('Add terrain').click();
    await markTerrain(editor, 'Floor', [2, 1]);
    await editor.screenshot('tutorial-terrains');
    await editor.button('Done').click();
  });

  await test.step('dig', async () => {
    await editor.chooseTile(0, 3);
    await editor.press('f');
    await editor.click([384, 256]);
    await dig(editor, 9, [128, 128, 240, 128], [528, 128, 640, 128], [528, 384, 640, 384]);
    await dig(editor, 2, [240, 128, 528, 128]);
    await dig(editor, 4, [592, 128, 592, 384]);
  });

  await test.step('find out who fits', async () => {
    await editor.previewRoute([128, 128], [640, 128]);
    await page.getByText('large', { exact: true }).click();
    await expect(page.getByText('This gap is 16 wide and the body needs 32.')).toBeVisible();
    await editor.screenshot('tutorial-gap');
    await dig(editor, 4, [240, 128, 528, 128]);
    await editor.expectRoute(512);
    await editor.button('Save route as a check').click();
    await editor.button('Clear route').click();
  });

  await test.step('lock a door', async () => {
    await editor.press('i');
    await editor.drag([
      [552, 248],
      [616, 264],
    ]);
    await editor.fill('Key', 'brass');
  });

  await test.step('post two guards', async () => {
    await editor.press('w');
    await editor.click([96, 168], [656, 168], [656, 88], [96, 88], [96, 168]);
    await editor.select('Agent type', /small/);
    await editor.press('i');
    await editor.button('Place spawn').click();
    for (const [name, place] of Object.entries({ 'west guard': [200, 112], 'east guard': [560, 112] })) {
      await editor.click(place);
      await editor.fill('Name', name);
      await editor.button('Patrol the nearest road').click();
    }
    await editor.press('F5');
    await expect(editor.named('NPCs in the game').getByText('Patrol')).toHaveCount(2);
    await expect(editor.named('Play time')).not.toHaveText(/^0:0[01]/);
    await editor.screenshot('tutorial-guards');
    await editor.press('Shift+F5');
  });

  await test.step('export, and route through the pack', async () => {
    await editor.press('Control+s');
    await editor.choosePath('dungeon');
    await expect(editor.named('Save state')).toHaveText('Saved');
    await editor.press('Control+e');
    await editor.button('Choose file…').click();
    await editor.choosePath('dungeon.pack');
    await expect(page.locator('.toasts')).toContainText('Exported dungeon.pack');

    fs.mkdirSync(path.join(folder, 'node_modules'));
    fs.symlinkSync(ROOT, path.join(folder, 'node_modules/polku'), 'junction');
    fs.writeFileSync(path.join(folder, 'route.mjs'), blockOf('js'));
    const run = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    // Playwright makes Node colour the numbers that it prints.
    expect(stripVTControlCharacters(run('route.mjs'))).toBe(blockOf('text'));
    expect(JSON.parse(run(CLI, 'check', 'dungeon', '--json')).problems).toEqual([]);
  });
});

import fs from 'node:fs';
import path from 'node:path';
import { openInput } from '../app/disk/open-input.ts';
import { cellAt } from '../core/scene/cells.ts';
import { expect, KEEP, test } from './testing/harness.ts';

const middle = (column, row) => [16 * column + 8, 16 * row + 8];

test('a prefab is made, placed, overridden and edited, and its instances follow @docs', async ({ launch, folder }) => {
  const project = path.join(folder, 'keep');
  fs.cpSync(KEEP, project, { recursive: true });
  const editor = await launch(project);
  const { page } = editor;
  await page.setViewportSize({ width: 1280, height: 720 });
  const chooseLayer = (name) => editor.named('Layer list').getByText(name, { exact: true }).click();
  await editor.press('m', 'r');
  await editor.drag([middle(15, 10), middle(21, 15)]);
  await editor.button('Make prefab…').first().click();
  await expect(page.getByRole('checkbox', { name: 'Buildings' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Ground' })).not.toBeChecked();
  expect(await editor.seriousFaults()).toEqual([]);
  await page.getByRole('dialog').getByLabel('Name').fill('Tavern');
  await editor.press('Enter');

  await editor.press('e');
  await chooseLayer('Things');
  await editor.click(middle(15, 15));
  await editor.press('s');
  await editor.click(middle(20, 13));
  await expect(editor.named('Overrides')).toHaveText('1 cell · Things');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.press('Control+0', '+', '+');
  await editor.command('Go to next instance');
  await editor.screenshot('prefabs');

  await editor.press('Control+/');
  await page.getByRole('list', { name: 'Prefabs' }).getByText('Tavern').click();
  await editor.press('x');
  await editor.click([296, 96]);
  await editor.press('s');
  await editor.click(middle(20, 13));
  await editor.press('Alt+Enter');
  await expect(editor.named('Open prefab')).toContainText('2 instances');
  await editor.press('e');
  await chooseLayer('Buildings');
  await editor.click(middle(1, 3));
  await editor.button('Close prefab').click();
  await editor.press('s', 'Alt+r', 'Control+S');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  const [village] = openInput(project, []).project.scenes;
  const hasTile = (layer, ...cell) => cellAt(village.layers.find(({ name }) => name === layer).cells, ...cell) > 0;
  const row = (top) => [15, 16, 20, 21].map((column) => hasTile('Buildings', column, top + 3));
  expect(row(10)).toEqual([true, false, true, true]);
  expect(row(3)).toEqual([true, true, false, true]);
  expect(hasTile('Things', 15, 15)).toBe(true);
});

import fs from 'node:fs';
import path from 'node:path';
import { openInput } from '../app/disk/open-input.ts';
import { ruleLayersOf } from '../core/scene/auto-tiles/rule-layers.ts';
import { SHEET_LAYOUTS } from '../core/scene/auto-tiles/sheet-layouts.ts';
import { blobSheet } from '../core/scene/auto-tiles/testing/sheets.ts';
import { cellAt } from '../core/scene/cells.ts';
import { newProject, newScene } from '../core/scene/defaults.ts';
import { sheetPosition, tileIdOf } from '../core/scene/tile.ts';
import { expect, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

const SHORE = [
  [0, 0, 0, 0],
  [230, 210, 150, 255],
  [120, 190, 230, 255],
  [50, 120, 200, 255],
];

test('the wizard makes a pond tile itself, and a rule of one’s own takes its top edge @docs', async ({
  launch,
  folder,
}) => {
  const scene = { ...newScene(1, 'Marsh', 30, 12), background: '#5a9a52' };
  const project = writeBareProject(path.join(folder, 'marsh'), newProject('Marsh', [scene]));
  fs.writeFileSync(path.join(project, 'pond.png'), blobSheet(SHEET_LAYOUTS.blob, SHORE));
  const editor = await launch(project);
  const { page } = editor;
  await editor.button('Add tileset').click();
  await editor.choosePath(path.join(project, 'pond.png'));
  await editor.button('Add').click();

  await editor.command('Auto-tile from a sheet…');
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Water');
  await editor.screenshot('auto-tiles-wizard');
  await editor.button('Make rules').click();
  await expect(editor.named('Values').getByText('Water')).toBeVisible();
  await editor.command('Shape fill');
  await editor.drag([
    [56, 40],
    [232, 120],
  ]);
  await editor.drag([
    [200, 88],
    [408, 152],
  ]);

  await editor.command('Edit tile rules');
  await editor.button('Add rule').click();
  await editor.named('Middle: Water').focus();
  await editor.press('ArrowUp', 'Space', 'Space');
  await expect(page.locator('.rule-matches')).toContainText('Matches 23 cells');
  await editor.screenshot('auto-tiles-rules');
  await editor.button('Choose tiles').click();
  await editor.dragTiles('Sheet', [9, 0], [10, 0]);
  await editor.button('Add 2 random tiles').click();
  expect(await editor.seriousFaults()).toEqual([]);

  await editor.press('Control+s');
  await expect(() => {
    const [{ cells }] = ruleLayersOf(openInput(project).project.scenes[0].layers);
    const sheetColumn = (column, row) => sheetPosition(tileIdOf(cellAt(cells, column, row))).column;
    // The new rule has taken the top left corner from the wizard's, which still has the bottom left one.
    expect([9, 10]).toContain(sheetColumn(3, 2));
    expect(sheetColumn(3, 7)).toBe(8);
  }).toPass();
});

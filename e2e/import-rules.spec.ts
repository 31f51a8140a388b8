import fs from 'node:fs';
import path from 'node:path';
import { jsonMap, objects, properties, sheet, tiles } from '../core/formats/tiled/testing/maps.ts';
import { expect, KEEP, test } from './testing/harness.ts';

const SIDE = 20;

/** Two maps. The town has a wall of tiles down its middle, with a gap at the bottom, a pond, and a way to the cave. */
function writeGame(folder) {
  const marks = [{}, {}, { passage: '' }, { swim: true }, { passage: 'left' }];
  const tilesets = [sheet({ tiles: marks.map((values, id) => ({ id, properties: properties(values) })) })];
  const size = { width: SIDE, height: SIDE };
  const cells = Array.from({ length: SIDE * SIDE }, (_, i) => {
    const [column, row] = [i % SIDE, Math.floor(i / SIDE)];
    return column === 10 && row < 15 ? 3 : column < 3 && row > 16 ? 4 : i ? 1 : 5;
  });
  const event = { id: 1, name: 'Hole', x: 32, y: 32, width: 16, height: 16 };
  const events = objects('Events', [{ ...event, properties: properties({ do1: 'say Hi', do2: 'warp cave.tmj,5,7' }) }]);
  const maps = path.join(folder, 'quest');
  fs.mkdirSync(maps);
  const write = (name, layers) =>
    fs.writeFileSync(path.join(maps, name), JSON.stringify(jsonMap(layers, { ...size, tilesets })));
  write('a town.tmj', [tiles('Ground', cells, size), events]);
  write('cave.tmj', [
    tiles(
      'Ground',
      cells.map(() => 1),
      size,
    ),
  ]);
  return maps;
}

async function openDialog(editor, maps) {
  await editor.command('Import folder of maps…');
  await editor.choosePath(maps);
  await expect(editor.named('Import report')).toBeVisible();
}

test('a game comes in by the proposed rules, which the project remembers', async ({ launch, folder }) => {
  const editor = await launch(KEEP);
  await openDialog(editor, writeGame(folder));
  const report = editor.named('Import report');
  await expect(report).toContainText('Nothing is solid yet');
  await expect(editor.named('Object properties')).toContainText('warp cave.tmj,5,7');
  await editor.button('Add all').click();
  await expect(report).toContainText('Solid: 15 cells in 1 map');
  await expect(report).toContainText('Area: 9 cells in 1 map');
  await editor
    .named('Rules')
    .getByRole('button', { name: /^Teleport/ })
    .click();
  await expect(editor.named('Result of the rule')).toHaveText('The first gets scene cave.tmj, column 5, row 7.');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.button('Apply').click();
  await expect(editor.page).toHaveTitle(/quest/);

  await editor.previewRoute([120, 24], [216, 24]);
  await expect
    .poll(async () => Number.parseFloat(await editor.named('Route summary').innerText()))
    .toBeGreaterThan(440);
  await editor.press('s');
  await editor.click([40, 40]);
  await expect(editor.named('To row')).toHaveValue('7');
  await editor.command('Follow teleport');
  await expect(editor.map).toHaveAttribute('data-camera', /^88 120 /);

  await editor.press('Control+s');
  await editor.choosePath(path.join(folder, 'game'));
  await expect(editor.named('Save state')).toHaveText('Saved');
  const next = await launch(path.join(folder, 'game'));
  await next.command('Import rules…');
  await expect(next.named('Rules').getByRole('listitem')).toHaveCount(3);
  await expect(next.named('Proposed rules')).toHaveCount(0);
  await next.button('Delete rule 2').click();
  await next.button('Apply').click();
  await expect(next.page.getByRole('dialog')).toHaveCount(0);
  await next.previewRoute([120, 24], [216, 24]);
  await next.expectRoute(96);
});

test('a faulty rule says why and cannot be applied, and Cancel leaves the open project', async ({ launch, folder }) => {
  const editor = await launch(KEEP);
  await editor.fill('Name', 'Rafters');
  await openDialog(editor, writeGame(folder));
  await editor.button('Add a rule for Events').click();
  await editor.select('Treat as', 'Teleport');
  await editor.fill('To X', '12');
  await expect(editor.named('Result of the rule')).toContainText('A teleport leads to one of these');
  await expect(editor.button('Apply')).toBeDisabled();
  await editor.fill('To Y', '{height}');
  await expect(editor.named('Result of the rule')).toContainText('It uses {height}, but nothing');

  const buffer = Buffer.from('{ "rules": [{ "layer": "Ground", "is": "squishy" }] }');
  await editor.named('Rules file').setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await expect(editor.page.getByRole('dialog')).toContainText('mine.json: rule 1: "is" must be one of');

  await editor.button('Close').click();
  await editor.page.getByRole('dialog', { name: 'Discard the changes to the rules?' }).getByText('Cancel').click();
  await expect(editor.named('To Y')).toHaveValue('{height}');
  await editor.button('Cancel').click();
  await expect(editor.page).toHaveTitle(/Keep/);
  await expect(editor.named('Name')).toHaveValue('Rafters');
});

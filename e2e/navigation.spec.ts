import fs from 'node:fs';
import path from 'node:path';
import { expect, test, writeGridMap } from './testing/harness.ts';

/** A wall down x 320 to 336, with a gap one tile wide round y 248. */
const ROOMS = Array.from({ length: 30 }, (_, row) =>
  row === 15 ? '.'.repeat(40) : `${'.'.repeat(20)}@${'.'.repeat(19)}`,
);

test('a failed route is explained, saved as a check, listed as a problem, and mended by a smaller radius', async ({
  launch,
  folder,
}) => {
  const editor = await launch(writeGridMap(folder, 'rooms', ROOMS));
  await editor.previewRoute([100, 248], [520, 248]);
  const table = editor.named('Routes by agent type');
  await expect(table.getByRole('row', { name: /small/ })).toContainText('7.0 s');
  await table.getByRole('button', { name: 'large' }).click();
  await expect(editor.named('Why the route fails')).toContainText('16');
  await editor.command('Show islands');
  await expect(editor.named('Legend')).toContainText('1 other island');

  await editor.button('Save route as a check').first().click();
  await editor.page.getByRole('tab', { name: 'Problems' }).click();
  await editor.page.getByRole('button', { name: /"Route 1" fails for large/ }).click();
  await expect(editor.map).toHaveAttribute('data-camera', /^3[23]\d(\.\d+)? 248(\.\d+)? 2$/);
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.page.getByRole('button', { name: /^Minimap/ }).click({ position: { x: 4, y: 4 } });
  await expect(editor.map).toHaveAttribute('data-camera', /^\d(\.\d+)? \d(\.\d+)? 2$/);

  await editor.button('Agent types…').click();
  await editor.fill('Radius', '7');
  await editor.page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('troll');
  await editor.press('Enter');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.button('Done').click();
  await editor.expectRoute(420);
  await expect(editor.named('Legend')).toContainText('One island');
  await expect(editor.page.getByText('No problems')).toBeVisible();
});

test("the import dialog's choice of solids is saved, and holds when the changed map is imported again", async ({
  launch,
  folder,
}) => {
  const source = path.join(folder, 'yard.tmx');
  const writeMap = (height) =>
    fs.writeFileSync(
      source,
      `<map version="1.10" orientation="orthogonal" width="40" height="30" tilewidth="16" tileheight="16">
        <objectgroup id="1" name="Fences"><object id="1" x="300" y="0" width="16" height="${height}"/></objectgroup>
      </map>`,
    );
  writeMap(480);
  const editor = await launch();
  await editor.button('Import map…').click();
  await editor.choosePath(source);
  await expect(editor.named('Import report')).toContainText('Nothing is solid yet');
  await editor.button('Add a rule for Fences').click();
  await expect(editor.named('Import report')).toContainText('Solid: 1 object');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.button('Apply').click();
  await editor.expectBaked();
  await editor.press('Control+s');
  await editor.choosePath(path.join(folder, 'game'));
  await expect(editor.named('Save state')).toHaveText('Saved');

  writeMap(252);
  const next = await launch(path.join(folder, 'game'));
  await next.previewRoute([108, 100], [508, 100]);
  await next.expectRoute(2 * Math.hypot(192, 152) + 16 + 5);
});

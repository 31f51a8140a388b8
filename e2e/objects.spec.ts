import fs from 'node:fs';
import path from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, KEEP, test, writeGridMap } from './testing/harness.ts';

/** 320 x 192 units of floor, or with a wall down the middle from x 160 to 176. */
const room = (folder, middle = '.') =>
  writeGridMap(folder, 'room', Array(12).fill(`${'.'.repeat(10)}${middle}${'.'.repeat(9)}`));
const menuItem = (editor, name) => editor.page.getByRole('menuitem', { name });

test('a collider is drawn, moved, reshaped and deleted, and the route follows', async ({ launch, folder }) => {
  const editor = await launch(room(folder));
  await editor.previewRoute([40, 96], [280, 96]);
  await editor.press('Shift+R');
  await editor.drag([
    [150, 10],
    [170, 50],
  ]);
  await expect(editor.named('W')).toHaveValue('20');
  await editor.press('s');
  await editor.drag([
    [160, 30],
    [160, 96],
  ]);
  await expect(editor.named('Y')).toHaveValue('76');
  await editor.fill('Y', '0');
  await editor.fill('H', '192');
  await expect(editor.named('Route summary')).toContainText(/unreachable/i);

  await editor.page.mouse.dblclick(...(await editor.onScreen([160, 60])));
  await editor.drag([
    [130, 20],
    [190, -5],
  ]);
  await editor.fill('Vertex Y', '120');
  await editor.expectRoute(240);
  await editor.screenshot('vertices');

  await editor.press('Escape', 's');
  await editor.drag([[160, 150]], { button: 'right' });
  await menuItem(editor, 'Delete objects').click();
  await expect(editor.button('Undo delete object')).toBeVisible();
});

test('a link opens a way through a wall, and a door across a gap shuts it', async ({ launch, folder }) => {
  const editor = await launch(room(folder, '@'));
  await editor.previewRoute([40, 96], [280, 96]);
  await editor.press('l');
  await editor.click([140, 96], [200, 96]);
  await editor.expectRoute(180);
  await editor.command('Place door');
  await editor.drag([
    [220, 0],
    [236, 192],
  ]);
  await expect(editor.named('Route summary')).toContainText(/unreachable/i);
  await editor.named('Open').click();
  await editor.expectRoute(180);

  await editor.press('a');
  await editor.drag([
    [90, 4],
    [90, 188],
  ]);
  await expect(editor.named('Route summary')).toContainText(/unreachable/i);
});

test('a teleport is aimed from lists and followed, and objects are edited together and saved', async ({
  launch,
  folder,
}) => {
  const project = path.join(folder, 'game');
  fs.cpSync(KEEP, project, { recursive: true });
  const editor = await launch(project);
  await editor.command('Place teleport');
  await editor.drag([
    [100, 100],
    [130, 130],
  ]);
  await editor.select('To scene', 'Dungeon');
  await editor.select('Target', 'foot of the stairs');
  await editor.button('Follow teleport').click();
  await expect(editor.named('Name')).toHaveValue('foot of the stairs');
  await editor.fill('Name', '<b>cellar</b>');

  await editor.press('Escape', 'Control+f');
  await editor.fill('Search objects', 'item');
  await expect(editor.named('Tags')).toHaveAttribute('placeholder', 'Mixed');
  await editor.fill('Tags', 'loot, rare');
  await editor.button('Add property').click();
  await menuItem(editor, 'Whole number').click();
  await expect(editor.named('Name of property')).toBeFocused();
  await editor.page.keyboard.type('gold');
  await editor.press('Tab', '2', '5', 'Enter');
  await editor.fill('Search objects', 'cellar');
  await expect(editor.named('Objects found')).toContainText('<b>cellar</b>');
  await editor.named('Search objects').fill('');
  await editor.named('Objects found').getByText('Item').first().click();

  const { violations } = await new AxeBuilder({ page: editor.page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await editor.press('Control+s');
  await expect(editor.named('Save state')).toHaveText('Saved');
  const saved = (scene) =>
    JSON.parse(fs.readFileSync(path.join(project, `scenes/${scene}.json`), 'utf8')).layers.flatMap(
      ({ objects = [] }) => objects,
    );
  const targets = saved('village').flatMap(({ role }) => role?.target ?? []);
  const { id } = saved('dungeon').find(({ name }) => name === '<b>cellar</b>');
  expect(targets).toEqual([id, id]);
  const items = saved('dungeon').filter(({ role }) => role?.kind === 'item');
  expect(items.length).toBeGreaterThan(1);
  for (const { role, properties } of items) {
    expect(role.tags).toEqual(['loot', 'rare']);
    expect(properties).toContainEqual({ name: 'gold', type: 'int', value: 25 });
  }
});

test('an image is placed as a prop, which blocks once it is a collider', async ({ launch, folder }) => {
  const editor = await launch(room(folder));
  await editor.previewRoute([40, 96], [280, 96]);
  await editor.command('Place image…');
  await editor.choosePath(path.join(KEEP, '../../icons/icon.png'));
  await expect(editor.button('Undo add prop image')).toBeVisible();
  await editor.click([160, 96]);
  await editor.fill('W', '20');
  await editor.fill('X', '150');
  await editor.expectRoute(240);
  await editor.select('Role', 'Collider');
  await expect(editor.named('Route summary')).toContainText(/unreachable/i);
});

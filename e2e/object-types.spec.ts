// From an empty project to a chest's loot in a pack, and the pictures of docs/object-types.md.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, expect, KEEP, ROOT, test } from './testing/harness.ts';

test('a designer defines a chest and a lever, places them, and a game reads their values', { tag: '@docs' }, async ({
  launch,
  folder,
}) => {
  const editor = await launch(KEEP);
  const { page } = editor;
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: 'New project' }).click();
  await expect(editor.button('Add tileset')).toBeVisible();

  async function addType(name) {
    await editor.button('Add object type').click();
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
    await editor.press('Enter');
  }

  async function addField(name, holds) {
    await editor.button('Add field').click();
    await page.keyboard.type(`${name}\n`);
    if (holds) await editor.select('Holds', holds);
  }

  await test.step('define the types', async () => {
    await editor.command('Object types…');
    await addType('Lever');
    await addField('opens', 'Reference');
    await editor.named('Required').click();
    await addType('Chest');
    await editor.select('Role', 'Collider');
    await addField('spill', 'Point');
    await addField('gold');
    await editor.fill('Default', '5');
    await addField('loot', 'New enum');
    await editor.fill('Add values', 'Sword, Bread, Key');
    await editor.named('List').click();
    await editor.button('Add to Default').click();
    await editor.select('Default 1', 'Bread');
    expect(await editor.seriousFaults()).toEqual([]);
    await editor.screenshot('object-types');
    await editor.button('Done').click();
  });

  await test.step('place them, and set their values', async () => {
    await editor.press('Shift+I');
    await expect(editor.named('Search types and tags')).toBeFocused();
    await page.keyboard.type('che\n');
    await editor.click([200, 120], [300, 200]);
    await editor.fill('gold', '40');
    await editor.button('Add to loot').click();
    await editor.button('Pick spill on the map').click();
    await editor.click([340, 240]);
    await expect(editor.button('Reset gold to the default')).toBeVisible();
    await editor.named('Search types and tags').fill('lev');
    await editor.press('Enter');
    await editor.click([120, 200]);
    await expect(page.getByText('This needs a value.')).toBeVisible();
    const [x, y] = await editor.onScreen([128, 200]);
    await page.mouse.move(x + 24, y);
    await page.mouse.down();
    await page.mouse.move(...(await editor.onScreen([300, 200])), { steps: 4 });
    await page.mouse.up();
    await editor.button('Go to Chest 2').click();
    expect(await editor.seriousFaults()).toEqual([]);
  });

  await test.step('a deleted value is named first', async () => {
    await editor.command('Enums…');
    await editor.button('Delete value').click();
    await expect(page.getByRole('dialog').last()).toContainText('Chest 2 in');
    await editor.select('Replace by', 'Key');
    await page.getByRole('dialog').last().getByRole('button', { name: 'Delete', exact: true }).click();
    await editor.button('Done').click();
  });

  await editor.press('Control+S');
  await editor.choosePath(path.join(folder, 'village'));
  await expect.poll(() => fs.existsSync(path.join(folder, 'village/project.polku'))).toBe(true);
  execFileSync(process.execPath, [CLI, 'export', 'village', '-o', 'village.pack'], { cwd: folder });
  const { loadPack } = await import(path.join(ROOT, 'dist/runtime/index.js'));
  const scene = loadPack(fs.readFileSync(path.join(folder, 'village.pack'))).scene();
  const [[plain], [lever]] = [scene.objectsOfType('Chest'), scene.objectsOfType('Lever')];
  expect(plain.values).toEqual({ spill: null, gold: 5, loot: ['Bread'] });
  expect(scene.objectById(lever.values.opens.id).values).toEqual({
    spill: { x: 340, y: 240 },
    gold: 40,
    loot: ['Bread', 'Key'],
  });
});

import { expect, KEEP, test } from './testing/harness.ts';

test('layers are added, renamed, locked and deleted from their panel', async ({ launch }) => {
  const editor = await launch(KEEP);
  await editor.button('Add layer').click();
  await editor.page.getByRole('menuitem', { name: 'New tile layer' }).click();
  await editor.button('Tiles').dblclick();
  await editor.page.keyboard.type('Bushes\n');
  await editor.button('Lock Bushes').click();
  await editor.chooseTile(2, 1);
  await editor.click([100, 100]);
  await expect(editor.page.locator('.toasts')).toContainText('The layer "Bushes" is locked');

  await editor.button('Bushes').click({ button: 'right' });
  await editor.page.getByRole('menuitem', { name: 'Delete layer' }).click();
  await expect(editor.button('Bushes')).toHaveCount(0);
  await editor.press('Control+z');
  await expect(editor.button('Unlock Bushes')).toBeVisible();
});

test("a panel's size is remembered", async ({ launch }) => {
  const editor = await launch(KEEP);
  const before = await editor.map.boundingBox();
  const edge = before.x + before.width;
  await editor.page.mouse.move(edge, 500);
  await editor.page.mouse.down();
  await editor.page.mouse.move(edge - 120, 500, { steps: 4 });
  await Promise.all([editor.page.waitForResponse(/setPreferences/), editor.page.mouse.up()]);

  const next = await launch(KEEP);
  await expect.poll(async () => (await next.map.boundingBox()).width).toBeCloseTo(before.width - 120, -1);
});

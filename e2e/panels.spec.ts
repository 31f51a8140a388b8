import { expect, KEEP, test } from './testing/harness.ts';

test('layers are added, renamed, locked, deleted and dragged, and scenes copied, from their panels', async ({
  launch,
}) => {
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

  const rows = (list) => editor.named(list).locator('.row-name');
  await editor.button('People').click();
  await editor.command('Group layer');
  await editor.button('Bushes').dragTo(editor.button('Group'));
  await expect(rows('Layer list')).toContainText(['Group', 'Bushes', 'People', 'Places']);
  await editor.button('Fold Group').click();
  await expect(editor.button('Bushes')).toHaveCount(0);

  await editor.command('Duplicate scene');
  await rows('Scene list').nth(1).click({ button: 'right' });
  await editor.page.getByRole('menuitem', { name: 'Rename' }).click();
  await editor.fill('New name', 'Ruins');
  await rows('Scene list')
    .nth(1)
    .dragTo(rows('Scene list').first(), { targetPosition: { x: 10, y: 1 } });
  await expect(rows('Scene list')).toHaveText(['Ruins', 'Village', 'Dungeon']);
});

test("a panel's size is remembered, and comes back after giving way to a graph's forms", async ({ launch }) => {
  const editor = await launch(KEEP);
  const height = async () => Math.round((await editor.page.locator('#right-top').boundingBox()).height);
  const usual = await height();
  await editor.page.getByRole('tab', { name: 'Behaviours' }).click();
  await expect.poll(height).toBeLessThan(usual / 2);
  await editor.button('Fold the dock').click();
  await expect.poll(height).toBe(usual);

  const before = await editor.map.boundingBox();
  const edge = before.x + before.width;
  await editor.page.mouse.move(edge, 500);
  await editor.page.mouse.down();
  await editor.page.mouse.move(edge - 120, 500, { steps: 4 });
  await Promise.all([editor.page.waitForResponse(/setPreferences/), editor.page.mouse.up()]);

  const next = await launch(KEEP);
  await expect.poll(async () => (await next.map.boundingBox()).width).toBeCloseTo(before.width - 120, -1);
});

test('showing a panel opens its collapsed side bar, and no other', async ({ launch }) => {
  const editor = await launch(KEEP);
  const widths = () => editor.page.locator('#left, #right').evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  const [, usual] = await widths();
  for (const divider of await editor.page.locator('.workspace > * > .divider').all()) {
    const { x } = await divider.boundingBox();
    await editor.page.mouse.move(x, 500);
    await editor.page.mouse.down();
    await editor.page.mouse.move(x < 500 ? 1 : editor.page.viewportSize().width - 1, 500, { steps: 4 });
    await editor.page.mouse.up();
  }
  await expect.poll(widths).toEqual([0, 0]);
  await editor.command('Show Navigation panel');
  await expect.poll(widths).toEqual([0, usual]);
});

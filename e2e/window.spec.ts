import fs from 'node:fs';
import path from 'node:path';
import { expect, KEEP, test } from './testing/harness.ts';

test('a field commits as one undo step, hands back the keys, and refuses a bad value with the reason', async ({
  launch,
}) => {
  const editor = await launch(KEEP);
  await editor.fill('Opacity', '140');
  await expect(editor.page.getByRole('alert')).toHaveText('It must be 100 or less.');
  await expect(editor.named('Save state')).toHaveText('Sample');
  await editor.fill('Opacity', '45');
  await editor.press('e');
  await expect(editor.button('Eraser')).toHaveAttribute('aria-pressed', 'true');
  await editor.button('Undo change opacity').click();
  await expect(editor.named('Opacity')).toHaveValue('100');
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a file that cannot be read is named, and the open project stays', async ({ launch, folder }) => {
  fs.writeFileSync(path.join(folder, 'torn.map'), 'type octile\nheight 9\n');
  const editor = await launch(KEEP);
  await editor.command('Import map…');
  await editor.choosePath(path.join(folder, 'torn.map'));
  await expect(editor.page.locator('.toasts')).toContainText('torn.map could not be opened');
  await expect(editor.page).toHaveTitle('Keep – Polku');
});

test('leaving unsaved work asks, and a crash offers it back', async ({ launch, folder }) => {
  const project = path.join(folder, 'game');
  fs.cpSync(KEEP, project, { recursive: true });
  const editor = await launch(project);
  const backedUp = editor.page.waitForResponse(/keepRecovery/);
  await editor.fill('Name', 'Rafters');
  await editor.command('Close project');
  await editor.button('Cancel').click();
  await expect(editor.named('Save state')).toHaveText('Edited');
  await backedUp;

  const next = await launch(project);
  await next.button('Restore').click();
  await expect(next.button('Rafters')).toBeVisible();
  await expect(next.named('Save state')).toHaveText('Edited');
});

test('axe finds nothing serious in either theme, and the theme is remembered', async ({ launch }) => {
  const dark = await launch();
  expect(await dark.seriousFaults()).toEqual([]);
  await dark.button('Keep').click();
  await dark.map.waitFor();
  expect(await dark.seriousFaults()).toEqual([]);
  await Promise.all([dark.page.waitForResponse(/setPreferences/), dark.command('Light theme')]);

  const light = await launch(KEEP);
  await expect(light.page.locator('html')).toHaveAttribute('data-theme', 'light');
  expect(await light.seriousFaults()).toEqual([]);
});

test('in a small window with the dock open, the tools and their options fit, and nothing covers a fitted map', async ({
  launch,
}) => {
  const editor = await launch(KEEP);
  await editor.page.setViewportSize({ width: 1280, height: 720 });
  await editor.page.getByRole('tab', { name: 'Search lab' }).click();
  await editor.expectBaked();
  const tools = await editor.named('Tools').getByRole('button').all();
  for (const tool of tools) await expect(tool).toBeInViewport({ ratio: 1 });
  const columns = await Promise.all(tools.map(async (tool) => (await tool.boundingBox()).x));
  expect(new Set(columns).size).toBe(1);
  await editor.press('a');
  await editor.button('Polygon area').click();
  await editor.select('Area to lay', 'Not Walkable');
  await expect(editor.button('Snap to vertices')).toBeInViewport({ ratio: 1 });
  const [, sceneBottom] = await editor.onScreen([0, 32 * 16]);
  expect((await editor.page.locator('.legend').boundingBox()).y).toBeGreaterThan(sceneBottom);
});

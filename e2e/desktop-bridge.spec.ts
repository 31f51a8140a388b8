import path from 'node:path';
import { menuTable } from '../app/desktop/menu.ts';
import { expect, KEEP, test } from './testing/harness.ts';

/** Stands in for the preload: `shell` has the last value of each call, and the page's listeners. */
function exposeBridge(platform) {
  Object.defineProperty(navigator, 'platform', { value: platform });
  const names = ['setMenu', 'setUnsaved', 'closeWindow', 'onMenuCommand', 'onCloseRequest', 'onOpenRequest'];
  window.shell = {};
  const record = (name) => [name, (value = true) => void Object.assign(window.shell, { [name]: value })];
  window.polkuDesktop = { ...Object.fromEntries(names.map(record)), pickPaths: async () => [window.shell.picked] };
}

test("on macOS the editor uses the shell's menus and dialogs, and asks before closing", async ({ launch, folder }) => {
  const editor = await launch();
  const { page } = editor;
  await page.addInitScript(exposeBridge, 'MacIntel');
  await page.reload();
  await page.waitForFunction(() => window.shell.onOpenRequest);
  await page.evaluate((file) => window.shell.onOpenRequest(file), path.join(KEEP, 'project.polku'));
  await expect(editor.map).toBeVisible();

  const entries = menuTable.parse(await page.evaluate(() => window.shell.setMenu)).flatMap((menu) => menu.entries);
  await expect(page.getByRole('menubar')).toHaveCount(0);

  await editor.fill('Opacity', '45');
  await page.waitForFunction(() => window.shell.setUnsaved);
  await page.evaluate(() => void window.shell.onCloseRequest());
  await editor.button('Cancel').click();
  expect(await page.evaluate(() => window.shell.closeWindow)).toBeUndefined();

  const save = entries.find(({ keys }) => keys === 'Ctrl+S');
  await page.evaluate((picked) => Object.assign(window.shell, { picked }), path.join(folder, 'game'));
  await page.evaluate((id) => void window.shell.onMenuCommand(id), save.id);
  await expect(editor.named('Save state')).toHaveText('Saved');
  expect(await page.evaluate(() => window.shell.setUnsaved)).toBe(false);

  await editor.fill('Opacity', '50');
  await editor.press('Meta+,');
  await page.getByRole('dialog').waitFor();
  await page.evaluate(() => void window.shell.onCloseRequest());
  await editor.button("Don't save").click();
  await page.waitForFunction(() => window.shell.closeWindow);
});

test('on Windows the page draws the menus, which F10 opens and which end in Quit', async ({ launch }) => {
  const editor = await launch();
  const { page } = editor;
  await page.addInitScript(exposeBridge, 'Win32');
  await page.reload();
  await page.getByRole('menubar').waitFor();
  await editor.press('F10');
  await expect(page.getByRole('menuitem', { name: 'New project' })).toContainText('Ctrl+N');
  await editor.press('End');
  await expect(page.getByRole('menuitem', { name: 'Quit' })).toBeFocused();
  await editor.press('Enter');
  await page.waitForFunction(() => window.shell.closeWindow);
  expect(await page.evaluate(() => window.shell.setMenu)).toBeUndefined();
});

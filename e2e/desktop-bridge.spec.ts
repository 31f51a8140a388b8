import path from 'node:path';
import { acceleratorOf, menuTable } from '../app/desktop/menu.ts';
import { expect, KEEP, test } from './testing/harness.ts';

/** Stands in for the preload: `shell` has the last value of each call, and the page's listeners. */
function exposeBridge() {
  const names = ['setMenu', 'setUnsaved', 'closeWindow', 'onMenuCommand', 'onCloseRequest', 'onOpenRequest'];
  window.shell = {};
  const record = (name) => [name, (value = true) => void Object.assign(window.shell, { [name]: value })];
  window.polkuDesktop = { ...Object.fromEntries(names.map(record)), pickPaths: async () => [window.shell.picked] };
}

test("with the shell's bridge, the editor uses its menus and dialogs, and asks before closing", async ({
  launch,
  folder,
}) => {
  const editor = await launch();
  const { page } = editor;
  await page.addInitScript(exposeBridge);
  await page.reload();
  await page.waitForFunction(() => window.shell.onOpenRequest);
  await page.evaluate((file) => window.shell.onOpenRequest(file), path.join(KEEP, 'project.polku'));
  await expect(editor.map).toBeVisible();

  const entries = menuTable.parse(await page.evaluate(() => window.shell.setMenu)).flatMap((menu) => menu.entries);
  expect(entries.filter(({ keys }) => keys && !acceleratorOf(keys))).toEqual([]);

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
  await editor.command('Project settings…');
  await page.evaluate(() => void window.shell.onCloseRequest());
  await editor.button("Don't save").click();
  await page.waitForFunction(() => window.shell.closeWindow);
});

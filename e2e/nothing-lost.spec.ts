import fs from 'node:fs';
import path from 'node:path';
import { expect, KEEP, test } from './testing/harness.ts';

function copyOfKeep(folder) {
  const project = path.join(folder, 'game');
  fs.cpSync(KEEP, project, { recursive: true });
  const file = path.join(project, 'scenes/village.json');
  const village = () => fs.readFileSync(file, 'utf8');
  return { project, village };
}

test('a save that fails says so and keeps the edits; closing asks; a later save exports too', async ({
  launch,
  folder,
}) => {
  const { project, village } = copyOfKeep(folder);
  const before = village();
  // A save is staged in this folder, which a file of that name blocks.
  fs.writeFileSync(path.join(project, '.polku'), '');
  const editor = await launch(project);
  const markup = '<img src=x onerror=alert(1)><b>Roof';
  await editor.fill('Name', markup);
  await editor.command('Project settings…');
  await editor.fill('Export on save', '../level.pack');
  await editor.button('Done').click();
  await editor.command('Close project');
  await editor.page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(editor.page.locator('.toasts')).toContainText('The project was not saved');
  await expect(editor.button(markup)).toHaveText(markup);
  await expect(editor.named('Save state')).toHaveText('Edited');
  expect(village()).toBe(before);

  const asked = editor.page.waitForEvent('dialog');
  await editor.page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();

  fs.rmSync(path.join(project, '.polku'));
  await editor.press('Control+s');
  await expect(editor.page.locator('.toasts')).toContainText('Exported level.pack');
  expect(village()).toContain(markup);
  expect(fs.existsSync(path.join(folder, 'level.pack'))).toBe(true);
});

import { expect, test } from './testing/harness.ts';

const row = (editor, name) => editor.named('NPCs in the game').getByRole('button', { name });
const PATIENCE = { timeout: 60_000 };

test('River rescue opens from the start screen, and one order saves the swimmers', { tag: '@docs' }, async ({
  launch,
}) => {
  const editor = await launch();
  await editor.button('River rescue').click();
  await editor.expectBaked();
  await editor.button('Play').click();
  await expect(row(editor, 'swimmer 1')).toContainText('adrift');
  await editor.button('Order').click();
  await editor.click([540, 300]);
  await expect(row(editor, 'truck')).toContainText('driving');
  await editor.press('m', 'Escape');
  await editor.page.mouse.move(0, 0);
  await expect(row(editor, 'boat')).toContainText('fetching', PATIENCE);
  await editor.card('river-rescue', [270, 170], [700, 450]);
  await editor.select('Play speed', '4×');
  for (const number of [1, 2, 3]) await expect(row(editor, `swimmer ${number}`)).toContainText('safe', PATIENCE);
  await row(editor, 'medic').dblclick();
  await expect(editor.named('standing by, live')).toBeVisible();
});

test('in the Keep the smith goes to work, a guard chases the thief and the ogre the rat', async ({ launch }) => {
  const editor = await launch();
  await editor.button('Keep').click();
  await editor.expectBaked();
  await editor.button('Play').click();
  await editor.page.getByRole('tab', { name: 'Play log' }).click();
  await expect(row(editor, 'smith')).toContainText('hammer');
  await expect(editor.named('Logged in play')).toContainText('patrol → chase', PATIENCE);
  await editor.screenshot('keep-village');
  await row(editor, 'ogre').click();
  await expect(editor.named('Logged in play')).toContainText('prowl → charge', PATIENCE);
  await editor.screenshot('keep-dungeon');
  await row(editor, 'jailer').dblclick();
  await expect(editor.named('patrol, live')).toBeVisible();
  await editor.screenshot('keep-behaviour');
});

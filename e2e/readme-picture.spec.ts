import { expect, KEEP, test } from './testing/harness.ts';

test('Keep plays, with a route from the woods to the keep', { tag: '@docs' }, async ({ launch }) => {
  const editor = await launch(KEEP);
  await editor.page.setViewportSize({ width: 1600, height: 900 });
  await editor.expectBaked();

  await editor.select('Agent type', /medium/);
  await editor.previewRoute([112, 144], [640, 96]);
  await expect(editor.named('Route summary')).toHaveText(/^\d/);
  await editor.press('F5');
  await expect(editor.named('NPCs in the game')).toContainText('patrol');
  await editor.page.getByRole('tab', { name: 'Tilesets' }).click();
  await editor.map.focus();
  // By then the villagers have left their houses.
  await expect(editor.named('Play time')).not.toHaveText(/^0:0[0-3]/);
  await editor.screenshot('editor');
  await editor.card('keep', [310, 52], [760, 344]);
});

import { starterProject, starterScene } from '../renderer/kernel/document/starter.ts';
import { expect, KEEP, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

/** The controls in a part of the window that a click on both their ends would not reach. */
const outOfReach = (part) =>
  part.locator('button, input').evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { left, right, top, height } = control.getBoundingClientRect();
        return [left + 3, right - 3].some((x) => !control.contains(document.elementFromPoint(x, top + height / 2)));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

test('in the smallest window every button, tool option, menu and dock tab can be reached', async ({ launch }) => {
  const editor = await launch(KEEP);
  const { page } = editor;
  await editor.fill('Opacity', '45');
  for (const width of [1240, 1100, 800]) {
    await page.setViewportSize({ width, height: 600 });
    await expect.poll(() => outOfReach(page.locator('.title-bar, .tool-bar'))).toEqual([]);
  }
  for (const key of ['a', 'i', 't']) {
    await editor.press(key);
    await editor.button('More options').click();
    expect(await outOfReach(page.locator('.options-bar'))).toEqual([]);
  }
  await page.getByRole('menuitem', { name: 'Menu' }).click();
  await page.getByRole('menuitem', { name: 'View' }).click();
  await page.getByRole('menuitem', { name: 'Show Behaviours panel' }).click();
  await editor.button('Add state').waitFor();
  expect(await outOfReach(page.locator('.graph-bar'))).toEqual([]);
  await page.locator('.map-area').getByRole('button', { name: 'All tabs' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Messages' }).click();
  await expect(page.getByRole('tab', { name: 'Messages' })).toBeInViewport({ ratio: 1 });
  await editor.command('Delete scene');
  await editor.command('Show Problems panel');
  await expect(page.locator('.problem-list .row-name').first()).toBeInViewport({ ratio: 1 });
});

test('no tooltip comes back with the focus from a menu, and none takes a click', async ({ launch }) => {
  const editor = await launch(KEEP);
  const tooltip = editor.page.locator('.tooltip');
  await editor.choose('Add layer', 'New group');
  await expect(editor.button('Add layer')).toBeFocused();
  await editor.frames(3);
  expect(await tooltip.count()).toBe(0);
  await editor.press('Shift+Tab');
  await expect(tooltip).toContainText('Delete layer');
  await expect(tooltip).toHaveCSS('pointer-events', 'none');
});

test('a level of five scenes lists them all, shows colliders in the minimap, and renames from the palette', async ({
  launch,
  folder,
}) => {
  const scenes = [1, 2, 3, 4, 5].map((id) => starterScene(id, `Room ${id}`));
  const editor = await launch(writeBareProject(folder, { ...starterProject(), scenes }));
  const { page } = editor;
  await expect(editor.named('Scene list').getByRole('listitem').last()).toBeInViewport({ ratio: 1 });

  await editor.press('Shift+R');
  await editor.drag([
    [40, 40],
    [200, 200],
  ]);
  await editor.press('+', '+');
  const pixelAt = (at) =>
    page
      .locator('.minimap canvas')
      .evaluate(
        (canvas, part) => [
          ...canvas.getContext('2d').getImageData(canvas.width * part, canvas.height * part, 1, 1).data,
        ],
        at,
      );
  await expect(async () => expect(await pixelAt(0.2)).not.toEqual(await pixelAt(0.8))).toPass({ timeout: 10_000 });

  await editor.command('Rename layer');
  await expect(editor.named('Name')).toBeFocused();
  await page.keyboard.type('Walls\n');
  await expect(editor.named('Layer list')).toContainText('Walls');
});

import fs from 'node:fs';
import path from 'node:path';
import { expect, test, writeGridMap } from './testing/harness.ts';

const ROOM = Array(30).fill('.'.repeat(40));
const [START, GOAL] = [
  [96, 248],
  [544, 248],
] as const;
const STRAIGHT = 448;
/** For a body of radius 4, past the foot of a wall at x 304 to 320 that reaches down to y 400. */
const ROUND_THE_WALL = Math.hypot(208, 152) + 16 + Math.hypot(224, 152) + 5;

async function paintWall(editor) {
  await editor.chooseTile(1, 0);
  await editor.drag([
    [312, 8],
    [312, 392],
  ]);
}

test('a painted wall moves the route, undoes in one step, and is saved and exported', async ({ launch, folder }) => {
  const editor = await launch(writeGridMap(folder, 'room', ROOM));
  await editor.previewRoute(START, GOAL);
  await editor.expectRoute(STRAIGHT);
  await paintWall(editor);
  await editor.expectRoute(ROUND_THE_WALL);
  await editor.press('Control+z');
  await editor.expectRoute(STRAIGHT);
  await editor.press('Control+y', 'Control+s');
  await editor.choosePath(path.join(folder, 'game'));
  await expect(editor.named('Save state')).toHaveText('Saved');

  await editor.press('Control+e');
  await editor.button('Choose file…').click();
  await expect(editor.page.getByRole('dialog').getByLabel('Folder', { exact: true })).not.toHaveValue('');
  // Typed over what the dialog has selected, as a user would.
  await editor.page.keyboard.type(`${path.join(folder, 'game.pack')}\n`);
  await expect(editor.page.locator('.toasts')).toContainText('Exported game.pack');
  expect(fs.statSync(path.join(folder, 'game.pack')).size).toBeGreaterThan(0);

  const reopened = await launch(path.join(folder, 'game'));
  await reopened.previewRoute(START, GOAL);
  await reopened.expectRoute(ROUND_THE_WALL);
});

test('the route follows a stroke, the eraser, a collider and its own dragged end', async ({ launch, folder }) => {
  const editor = await launch(writeGridMap(folder, 'room', ROOM));
  await editor.previewRoute(START, GOAL);
  await editor.chooseTile(1, 0);
  await editor.drag(
    [
      [312, 8],
      [312, 472],
    ],
    { release: false },
  );
  await expect(editor.named('Route summary')).toHaveText('unreachable');
  await editor.press('Escape');
  await editor.page.mouse.up();
  await editor.expectRoute(STRAIGHT);

  await paintWall(editor);
  await editor.press('e');
  await editor.click([312, 248]);
  await editor.expectRoute(STRAIGHT);
  await editor.press('c');
  await editor.drag([
    [312, 248],
    [332, 248],
  ]);
  await editor.expectRoute(ROUND_THE_WALL);
  await editor.drag([GOAL, [196, 248]]);
  await editor.expectRoute(100);
});

import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { box, item, line, projectOf, room } from '../core/bake/testing/scenes.ts';
import { CLI, expect, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

const house = line([96, 96], [192, 96], [192, 192], [96, 192], [96, 96]);
const writeVillage = (folder) =>
  writeBareProject(
    path.join(folder, 'village'),
    projectOf(
      room(480, 480, [house, box(300, 40, 380, 120), item('gold', 340, 80)], { name: 'Yard' }),
      room(480, 480, [house], { name: 'Meadow', id: 2 }),
    ),
  );

function check(project) {
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'check', project], { encoding: 'utf8' });
  return [status, stdout.trim().split('\n').at(-1)];
}

async function drawWall(editor, ...corners) {
  await editor.press('p');
  await editor.click(...corners);
  await editor.press('Enter');
}

async function openProblems(launch, project) {
  const editor = await launch(project);
  const tab = editor.page.getByRole('tab', { name: 'Problems' });
  await tab.click();
  const row = (text) => editor.page.getByRole('listitem').filter({ hasText: text });
  return { editor, row, expectCount: (count) => expect(tab).toHaveText(`Problems${count || ''}`) };
}

test('a dismissed problem stays so through an edit, a rename and a restart, and a new one still shows', async ({
  launch,
  folder,
}) => {
  const project = writeVillage(folder);
  const { editor, row, expectCount } = await openProblems(launch, project);
  await expect(row('Empty sealed pockets')).toContainText('2 in 2 scenes');
  await expectCount(3);
  expect(await editor.seriousFaults()).toEqual([]);

  await row('is inside a solid').getByLabel('Dismiss this problem').click();
  await expectCount(2);
  await editor.press('Control+z');
  await expectCount(3);
  await editor.press('F4', 'Shift+F4', 'Shift+F4');
  await expectCount(1);
  await expect(row('is sealed')).toContainText('Meadow');

  await editor.named('Scene list').getByText('Yard').dblclick();
  await editor.fill('New name', 'Court');
  // This takes a corner off the dismissed pocket.
  await drawWall(editor, [80, 80], [144, 80], [144, 128], [80, 128]);
  await editor.press('Control+s');
  await expect.poll(() => check(project)).toEqual([0, '0 errors, 1 warning.']);
  await expectCount(1);

  // This shuts off a corner of the scene.
  await drawWall(editor, [480, 272], [480, 304], [304, 480], [272, 480]);
  await expectCount(2);
  await editor.press('Control+s');
  await expect.poll(() => check(project)).toEqual([0, '0 errors, 2 warnings.']);

  const again = await openProblems(launch, project);
  await again.editor.button('2 dismissed').click();
  await expect(again.row('is inside a solid')).toContainText('Court');
  await again.row('is inside a solid').getByLabel('Bring back this problem').click();
  await again.expectCount(3);
  await again.editor.press('Control+s');
  await expect.poll(() => check(project)).toEqual([1, '1 error, 2 warnings.']);
});

test('a whole kind is dismissed and brought back', async ({ launch, folder }) => {
  const project = writeVillage(folder);
  const { editor, row, expectCount } = await openProblems(launch, project);
  await expectCount(3);
  await row('Empty sealed pockets').getByText('Never show this kind').click();
  await expectCount(1);
  await editor.press('Control+s');
  await expect.poll(() => check(project)).toEqual([1, '1 error, 0 warnings.']);

  await editor.button('2 dismissed').click();
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.button('Bring back this kind').click();
  await expectCount(3);
  await expect(editor.page.getByText('Nothing is dismissed')).toBeVisible();
});

import fs from 'node:fs';
import path from 'node:path';
import { box, item, projectOf, room, teleport } from '../core/bake/testing/scenes.ts';
import { placed } from '../core/scene/testing/world.ts';
import { expect, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

// Field and Wood lie side by side. Crag touches Wood, but is walled off from it. A hut stands in the wood.
const LAND = projectOf(
  placed(room(320, 320, [], { id: 1, name: 'Field' }), 0, 0),
  placed(room(320, 320, [teleport('hut door', 160, 160, 'Hut', 'mat')], { id: 2, name: 'Wood' }), 320, 0),
  placed(room(320, 320, [box(0, 0, 16, 320)], { id: 3, name: 'Crag' }), 640, 0),
  room(96, 96, [item('mat', 48, 48)], { id: 4, name: 'Hut' }),
);

const sceneFile = (folder, name) => JSON.parse(fs.readFileSync(path.join(folder, `scenes/${name}.json`), 'utf8'));
const rowsOf = (editor, list) =>
  editor.page.getByRole('list', { name: list, includeHidden: true }).locator('.row-name');
const shownScene = (editor) => editor.named('Scene list').locator('[aria-current="true"] .row-name');

/** Brings the scene to the middle of the world view, and gives that point on screen. */
async function findScene(editor, name): Promise<[number, number]> {
  await editor.named('Find a scene').fill(name);
  await editor.press('Enter');
  const { x, y, width, height } = await editor.named('World').boundingBox();
  // A fitted box lies 13 pixels above the middle.
  return [x + width / 2, y + height / 2 - 13];
}

test('scenes are joined in the world view, a journey crosses them, and the joins are undone and saved', async ({
  launch,
  folder,
}) => {
  const project = writeBareProject(path.join(folder, 'land'), LAND);
  const editor = await launch(project);
  const { page } = editor;
  await editor.press('Alt+w');
  await expect(editor.named('Join summary')).toContainText('0 of 2 joined');
  await expect(rowsOf(editor, 'Cannot be reached')).toHaveText(['Wood', 'Crag']);

  await editor.button('Preview a journey').click();
  for (const name of ['Field', 'Hut']) await page.mouse.click(...(await findScene(editor, name)));
  await expect(editor.named('Journey summary')).toContainText('There is no way for small');

  await findScene(editor, 'Field');
  await editor.button('Join to Wood').click();
  await expect(editor.named('Journey summary')).toContainText(/^3(19|2[0-2]) px through 3 scenes/);
  await expect(editor.named('Legs of the journey').getByRole('listitem')).toHaveText([
    'Fieldright edge',
    'Woodhut door',
    'Hut',
  ]);

  await editor.button('Join all that touch').click();
  await findScene(editor, 'Wood');
  await expect(editor.named('Scenes that it touches')).toContainText('Cragno opening');
  await expect(rowsOf(editor, 'Cannot be reached')).toHaveText(['Crag']);
  await expect(rowsOf(editor, 'Cannot be left')).toHaveText(['Crag', 'Hut']);
  await editor.screenshot('world-view');
  expect(await editor.seriousFaults()).toEqual([]);

  await editor.press('Control+z');
  await expect(editor.named('Join summary')).toContainText('1 of 2 joined');
  await editor.button('End the preview').click();
  await page.mouse.dblclick(...(await findScene(editor, 'Hut')));
  await expect(shownScene(editor)).toHaveText('Hut');
  await editor.press('Control+s');
  await expect
    .poll(() => ['field', 'wood', 'crag'].map((name) => sceneFile(project, name).joins))
    .toEqual([[2], [1], undefined]);
});

test('a join whose scenes have moved apart is kept and shown', async ({ launch, folder }) => {
  const editor = await launch(writeBareProject(path.join(folder, 'land'), LAND));
  await editor.command('Join all scenes that touch');
  await editor.command('Scene size and settings…');
  await editor.fill('World X', '-16');
  await editor.button('Apply').click();
  await editor.button('World view…').click();
  await expect(editor.named('Joined scenes that are apart')).toHaveText('FieldWood');
  await editor.button('Separate from Wood').click();
  await expect(editor.named('Joined scenes that are apart')).toHaveCount(0);
});

test('many scenes are filtered, filed in folders, and found from the palette', async ({ launch, folder }) => {
  const filed = [
    ['Title'],
    ['Bakery', 'town/shops'],
    ['Smithy', 'town/shops'],
    ['Square', 'town'],
    ['Cave 1', 'caves'],
    ['Cave 2', 'caves'],
    ['Credits'],
  ];
  const scenes = filed.map(([name, path], index) => ({ ...room(64, 64, [], { id: index + 1, name }), folder: path }));
  const project = writeBareProject(path.join(folder, 'game'), projectOf(...scenes));
  const editor = await launch(project);
  const rows = rowsOf(editor, 'Scene list');
  await expect(rows).toHaveText(['Title', 'town', 'caves', 'Credits']);

  await editor.named('Filter scenes').fill('SHOP smi');
  await expect(rows).toHaveText(['town', 'shops', 'Smithy']);
  await editor.press('Escape');

  await editor.command('Cave 2');
  await expect(shownScene(editor)).toHaveText('Cave 2');
  await expect(rows).toHaveText(['Title', 'town', 'caves', 'Cave 1', 'Cave 2', 'Credits']);

  await rows.getByText('Title').dragTo(rows.getByText('caves'));
  await expect(rows).toHaveText(['town', 'caves', 'Cave 1', 'Cave 2', 'Title', 'Credits']);
  await rows.getByText('town').click();
  await editor.press('F2');
  await editor.named('New name').fill('city');
  await editor.press('Enter');
  await expect(rows.getByText('Square')).toBeVisible();
  await editor.screenshot('scene-folders');
  await editor.press('Control+s');
  await expect
    .poll(() => ['title', 'bakery', 'square'].map((name) => sceneFile(project, name).folder))
    .toEqual(['caves', 'city/shops', 'city']);
});

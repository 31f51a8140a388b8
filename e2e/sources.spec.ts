import fs from 'node:fs';
import path from 'node:path';
import { jsonMap, objects } from '../core/formats/tiled/testing/maps.ts';
import { expect, test } from './testing/harness.ts';

const wall = (id, x, height) => ({ id, name: `wall ${id}`, x, y: 0, width: 16, height });

function writeMap(folder, name, ...walls) {
  fs.mkdirSync(folder, { recursive: true });
  const map = jsonMap([objects('Collision', walls, { id: 1 })], { width: 30, height: 20, tilesets: [] });
  fs.writeFileSync(path.join(folder, `${name}.tmj`), JSON.stringify(map));
}

const sceneNames = (editor) => editor.named('Scene list').locator('.row-name');
const objectsIn = (project, scene) =>
  JSON.parse(fs.readFileSync(path.join(project, `scenes/${scene}.json`), 'utf8')).layers.flatMap((layer) =>
    (layer.objects ?? []).map(({ name, x }) => `${name} ${x}`),
  );

async function save(editor, folder?) {
  await editor.press('Control+s');
  if (folder) await editor.choosePath(folder);
  await expect(editor.named('Save state')).toHaveText('Saved');
}

test('a saved map comes in as one undo step, beside the work done in Polku', async ({ launch, folder }) => {
  const [maps, project] = ['maps', 'game'].map((name) => path.join(folder, name));
  writeMap(maps, 'town', wall(1, 100, 100));
  const editor = await launch(maps);
  await editor.press('s');
  await editor.click([108, 50]);
  await editor.fill('Name', 'gate');
  await save(editor, project);

  writeMap(maps, 'town', wall(1, 140, 100), wall(2, 300, 200));
  await expect(editor.page.getByText('Updated from source').first()).toBeVisible();
  await save(editor);
  expect(objectsIn(project, 'town')).toEqual(['gate 140', 'wall 2 300']);
  await editor.press('Control+z');
  await save(editor);
  expect(objectsIn(project, 'town')).toEqual(['gate 100']);

  writeMap(maps, 'wood', wall(1, 10, 10));
  await expect(sceneNames(editor)).toHaveText(['town', 'wood']);
  await save(editor);
  expect(objectsIn(project, 'town')).toEqual(['gate 140', 'wall 2 300']);
});

test('several maps are imported, one more is added, and a moved one is pointed to again', async ({
  launch,
  folder,
}) => {
  const [maps, project] = ['maps', 'game'].map((name) => path.join(folder, name));
  for (const name of ['a', 'b', 'c']) writeMap(maps, name, wall(1, 100, 100));
  let editor = await launch();
  await editor.command('Import map…');
  await editor.fill('Folder', maps);
  await editor.named('Files').getByText('a.tmj').click();
  await editor
    .named('Files')
    .getByText('c.tmj')
    .click({ modifiers: ['ControlOrMeta'] });
  await editor.button('Import').click();
  await editor.button('Apply').click();
  await expect(sceneNames(editor)).toHaveText(['a', 'c']);
  await editor.command('Add maps…');
  await editor.choosePath(path.join(maps, 'b.tmj'));
  await expect(sceneNames(editor)).toHaveText(['a', 'c', 'b']);
  await save(editor, project);

  editor = await launch();
  fs.rmSync(path.join(maps, 'b.tmj'));
  writeMap(path.join(folder, 'art'), 'b', wall(1, 200, 100));
  editor = await launch(project);
  await expect(editor.page.getByText('A source is missing').first()).toBeVisible();
  await editor.command('Locate source…');
  await editor.choosePath(path.join(folder, 'art/b.tmj'));
  await expect(editor.page.getByText('Updated from source').first()).toBeVisible();
  await save(editor);
  await expect(sceneNames(editor)).toHaveText(['a', 'c', 'b']);
  expect(objectsIn(project, 'b')).toEqual(['wall 1 200']);
});

test("a Tiled map's SVG tileset is drawn", async ({ launch, folder }) => {
  const square = '<rect x="16" width="16" height="16" fill="#ff8000"/>';
  fs.writeFileSync(
    path.join(folder, 'art.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 16">${square}</svg>`,
  );
  const size = 'tilewidth="16" tileheight="16"';
  const tileset = `<tileset firstgid="1" name="Art" ${size}><image source="art.svg"/></tileset>`;
  const layer = '<layer name="Ground" width="1" height="1"><data encoding="csv">2</data></layer>';
  fs.writeFileSync(path.join(folder, 'map.tmx'), `<map width="1" height="1" ${size}>${tileset}${layer}</map>`);
  const editor = await launch(path.join(folder, 'map.tmx'));
  const colourOfSecondTile = (canvas) => [
    ...canvas.getContext('2d').getImageData(0.75 * canvas.width, canvas.height / 2, 1, 1).data,
  ];
  const palette = editor.named('Tile palette').locator('canvas').first();
  await expect.poll(() => palette.evaluate(colourOfSecondTile)).toEqual([255, 128, 0, 255]);
});

import fs from 'node:fs';
import path from 'node:path';
import { diskFiles } from '../app/disk/disk.ts';
import { readProject } from '../core/formats/native/read.ts';
import { writeProject } from '../core/formats/native/write.ts';
import { withCells } from '../core/scene/cells.ts';
import { AREA, newScene } from '../core/scene/defaults.ts';
import { mapLayers } from '../core/scene/layers.ts';
import { expect, KEEP, test } from './testing/harness.ts';

function copyOfKeep(folder) {
  const project = path.join(folder, 'game');
  fs.cpSync(KEEP, project, { recursive: true });
  const onDisk = () => readProject(diskFiles, project).project;
  /** Writes the files as a git pull would. */
  const pull = (...changes) => {
    const changed = changes.reduce((before, change) => change(before), onDisk());
    for (const file of writeProject(changed)) fs.writeFileSync(path.join(project, file.path), file.bytes);
  };
  return { project, onDisk, pull, village: () => fs.readFileSync(path.join(project, 'scenes/village.json'), 'utf8') };
}

const inScene = (index, change) => (project) => ({
  ...project,
  scenes: project.scenes.with(index, { ...project.scenes[index], ...change(project.scenes[index]) }),
});
const inLayers = (index, change) => inScene(index, ({ layers }) => ({ layers: mapLayers(layers, change) }));
const inLayer = (name, fields) => inLayers(0, (layer) => (layer.name === name ? { ...layer, ...fields } : layer));
const addCave = (project) => ({ ...project, scenes: [...project.scenes, newScene(77, 'Cave', 8, 8)] });
const pond = Array.from({ length: 12 }, (_, at) => ({ column: 8 + (at % 4), row: 6 + (at >> 2), value: AREA.water }));
const floodSecond = inScene(1, ({ paintedAreas }) => ({ paintedAreas: withCells(paintedAreas, pond) }));
const shutDoors = inLayers(0, (layer) => {
  const shut = (object) =>
    object.role.kind === 'door' ? { ...object, role: { ...object.role, open: false } } : object;
  return layer.kind === 'objects' ? { ...layer, objects: layer.objects.map(shut) } : layer;
});

test("a pull merges with unsaved edits, its lines jump, and Undo and Save keep the teammate's work", async ({
  launch,
  folder,
}) => {
  const { project, onDisk, pull, village } = copyOfKeep(folder);
  const editor = await launch(project);
  await editor.expectBaked();
  await editor.fill('Name', 'Mine');
  pull(addCave, floodSecond, shutDoors, inLayer('Details', { opacity: 0.5 }));
  await expect(editor.button('Cave 8 × 8')).toBeVisible();
  await expect(editor.button('Mine')).toBeVisible();

  await editor.page.getByRole('tab', { name: 'Changes' }).click();
  const line = (text) => editor.named('Change list').getByRole('button', { name: text }).first();
  await line('Changed 12 cells of the painted areas').click();
  await editor.hover([160, 120]);
  await editor.screenshot('changes-cells');
  await expect(editor.button('Dungeon 39 × 26')).toHaveAttribute('aria-current', 'true');
  await line('Changed the door').click();
  await expect(editor.named('Open')).not.toBeChecked();
  await editor.screenshot('changes-object');

  await editor.press('Control+z', 'Control+z', 'Control+s');
  await expect(editor.button('Mine')).toBeHidden();
  await expect(editor.named('Save state')).toHaveText('Saved');
  expect(onDisk().scenes.at(-1).name).toBe('Cave');
  expect(village()).toContain('"opacity": 0.5');
});

test('only true conflicts are asked about, and the disk is never overwritten unasked', async ({ launch, folder }) => {
  const { project, pull, village } = copyOfKeep(folder);
  const editor = await launch(project);
  await editor.expectBaked();
  pull(inLayer('Details', { name: 'Flowers' }));
  await expect(editor.button('Flowers')).toBeVisible();
  await expect(editor.named('Save state')).toHaveText('Saved');

  await editor.button('Flowers').click();
  await editor.fill('Name', 'Mine');
  await editor.fill('Opacity', '20');
  pull(addCave, inLayer('Flowers', { name: '<b>Weeds', opacity: 0.7 }));
  await editor.button('Not now').click();
  await editor.press('Control+s');
  await editor.button('Cancel').click();
  expect(village()).toContain('"<b>Weeds"');

  await editor.press('Control+s');
  await editor.button('Merge and save').click();
  await expect(editor.page.getByRole('radiogroup')).toHaveCount(2);
  await editor.page.getByRole('radio', { name: 'On disk "<b>Weeds"' }).check();
  await editor.screenshot('conflicts');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.button('Merge').click();
  await expect(editor.named('Save state')).toHaveText('Saved');
  await expect(editor.named('Change list')).toContainText('Kept the version on disk: "<b>Weeds" and not "Mine".');
  await editor.screenshot('conflicts-merged');
  expect(village()).toMatch(/"<b>Weeds",\s+"opacity": 0.2/);
});

import path from 'node:path';
import { openInput } from '../app/disk/open-input.ts';
import { area, box, link, room, teleport } from '../core/bake/testing/scenes.ts';
import { AREA } from '../core/scene/defaults.ts';
import { placedObjects } from '../core/scene/layers.ts';
import { npc, placed, projectWith, road, waypoint } from '../core/simulation/testing/play.ts';
import { expect, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

const marker = (name, x, y) => placed(name, x, y, { kind: 'none' });
const stops = () => [waypoint('waypoint', 40, 150, [road(2)]), waypoint('waypoint 2', 200, 150)];
const yard = [
  ...stops(),
  npc('guard', 40, 110),
  teleport('stairs', 60, 40, 'Cellar', 'foot'),
  area(AREA.water, box(240, 20, 300, 60)),
];
const cellar = [...stops(), marker('barrel', 100, 40), marker('foot', 200, 40)];
const game = projectWith([room(320, 192, yard, { name: 'Yard' }), room(320, 192, cellar, { name: 'Cellar', id: 2 })]);

async function saved(editor, folder) {
  await editor.press('Control+S');
  return openInput(folder, []).project;
}

test('a teleport and a patrol keep their objects through renames, a cut and a restart', async ({ launch, folder }) => {
  const project = writeBareProject(path.join(folder, 'game'), game);
  let editor = await launch(project);
  await editor.press('s');
  await editor.click([40, 110]);
  await editor.button('Patrol the nearest road').click();
  await editor.click([200, 150]);
  await editor.fill('Name', 'well');

  await editor.click([60, 40]);
  await editor.button('Follow teleport').click();
  await editor.fill('Name', 'barrel');
  await editor.command('Previous scene');
  await editor.click([60, 40]);
  await editor.press('Control+X');
  await editor.named('Scene list').getByText('Cellar').dblclick();
  await editor.page.keyboard.type('Crypt\n');
  await editor.command('Previous scene');
  await editor.command('Paste in place');
  await expect(editor.named('To scene')).toHaveText('Crypt');
  await expect(editor.named('Target')).toHaveText('barrel at 200, 40');
  await editor.screenshot('teleport-target');
  await expect.poll(async () => (await saved(editor, project)).scenes[1].name).toBe('Crypt');

  editor = await launch(project);
  await editor.press('s');
  await editor.click([40, 110]);
  await editor.button('Open the behaviour').click();
  await editor.page.getByText('Patrol', { exact: true }).and(editor.page.locator('.react-flow *')).first().click();
  await expect(editor.named('Stop 1')).toHaveText('waypoint (Yard)');
  await expect(editor.named('Stop 2')).toHaveText('well');
  await editor.screenshot('patrol-stops');
  await editor.select('Stop 1', 'waypoint (in each scene)');
  const firstStop = async () =>
    (await saved(editor, project)).npcs.behaviours[0].states[0].enter[0].arguments.waypoints[0].objects;
  await expect.poll(firstStop).toEqual([1, 2].map((scene) => ({ scene, object: 1 })));
});

test('a deleted area type passes its links and its copies to its replacement', async ({ launch, folder }) => {
  const [small, ...others] = game.agentTypes;
  const figures = [
    box(150, 0, 170, 192),
    link('leap', [140, 100], [180, 100]),
    area(AREA.water, box(240, 20, 300, 60)),
  ];
  const project = writeBareProject(path.join(folder, 'game'), {
    ...projectWith([room(320, 192, figures)]),
    agentTypes: [{ ...small, forbiddenAreas: [AREA.jump] }, ...others],
  });
  const editor = await launch(project);
  await editor.press('s');
  await editor.click([270, 40]);
  await editor.press('Control+C');

  await editor.command('Area types…');
  const confirm = (name) => editor.page.getByRole('dialog', { name: `Delete "${name}"?` });
  async function chooseReplacement(name, replacement) {
    await editor.page.getByRole('dialog').locator('.row-name').getByText(name, { exact: true }).click();
    await editor.button('Delete').click();
    await editor.select('Replace by', replacement);
  }
  await chooseReplacement('Water', 'Shore');
  await confirm('Water').getByRole('button', { name: 'Delete' }).click();
  await editor.button('Add area type').click();
  await chooseReplacement('Jump', 'Terrain');
  await expect(confirm('Jump')).toContainText('They will be priced by Terrain');
  await expect(confirm('Jump')).toContainText('that ground and such links will open to them: small.');
  await editor.screenshot('delete-jump');
  await confirm('Jump').getByRole('button', { name: 'Delete' }).click();
  await editor.page.getByRole('dialog').locator('.row-name').getByText('Terrain', { exact: true }).click();
  await expect(editor.named('Prices links')).toBeChecked();
  await editor.screenshot('prices-links');
  await editor.button('Done').click();

  await editor.command('Paste in place');
  await expect(editor.named('Area type')).toHaveText('Shore');
  const areas = async () =>
    placedObjects((await saved(editor, project)).scenes[0].layers).flatMap(({ object }) => object.role.area ?? []);
  await expect.poll(areas).toEqual([AREA.shore, AREA.shore]);
  await editor.previewRoute([100, 100], [220, 100]);
  await editor.expectRoute(80);
  await expect(editor.page.getByRole('row', { name: /^small/ })).toContainText('120');
});

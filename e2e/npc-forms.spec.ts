import fs from 'node:fs';
import path from 'node:path';
import { box, room } from '../core/bake/testing/scenes.ts';
import { condition } from '../core/scene/npcs/calls.ts';
import { behaviour, npc, projectWith, when } from '../core/simulation/testing/play.ts';
import { expect, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

const trap = { ...box(200, 64, 264, 128), role: { kind: 'trap' } };
const yard = projectWith([room(320, 192, [npc('scout', 40, 96, {}), trap])], {
  behaviours: [behaviour('scout', { Wait: [], Hide: [] }, [when('', 'Hide', condition('timer', { seconds: 3 }))])],
  units: [{ name: 'crew', values: [], orders: [] }],
  factions: [{ name: 'watch', hostileTo: [] }],
});

test('what is set in the NPC forms is undone, redone, saved and there on reopening', async ({ launch, folder }) => {
  const project = writeBareProject(path.join(folder, 'yard'), yard);
  const editor = await launch(project);
  const tab = (name) => editor.page.getByRole('tab', { name, exact: true }).click();
  async function call(name) {
    await editor.page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name);
    await editor.press('Enter');
  }

  await editor.command('Factions…');
  await editor.button('Add faction').click();
  await call('thieves');
  await editor.page.getByRole('checkbox', { name: 'watch' }).click();
  await tab('Day');
  await editor.fill('A day lasts', '90');
  await tab('Game actions');
  await editor.button('Add action').click();
  await call('whistle');
  await editor.button('Add a parameter').click();
  await tab('Game conditions');
  await editor.button('Add condition').click();
  await call('raining');
  await editor.button('Done').click();

  await editor.press('s');
  await editor.click([232, 96]);
  await editor.fill('Lowers', ' value ');
  await editor.fill('Damage', '4');
  await editor.click([40, 96]);
  await editor.select('Behaviour', 'scout');
  await editor.select('Faction', 'thieves');
  await editor.select('Unit', 'crew');
  await editor.fill('Unit role', 'lookout');
  await editor.button('Open the behaviour').click();

  await editor.button('after 3 s').click();
  await editor.choose('Add a condition', 'raining');
  await editor.choose('Add an action', 'whistle');
  await editor.fill('amount', '2');
  await editor.named('Any state').click();
  await editor.press('ArrowLeft');
  await expect(editor.button('Undo move state')).toBeVisible();
  await editor.button("Show the behaviour's details").click();
  await editor.fill('Behaviour name', 'sneak');
  await editor.button('Add a value').click();
  await editor.fill('Value', 'health');
  await editor.fill('Starts at', '10');
  await editor.press('Control+Z', 'Control+Z');
  await expect(editor.named('Value')).toHaveValue('value');
  await editor.press('Control+Shift+Z', 'Control+Shift+Z');
  await editor.named('Wait').click();
  await editor.choose('Add an exit action', 'Set a value');
  await editor.button('Suggestions for Value').click();
  await editor.page.getByRole('menuitemcheckbox', { name: 'health' }).click();
  await editor.press('Control+S');
  await expect(editor.named('Save state')).toHaveText('Saved');

  const read = (...file) => JSON.parse(fs.readFileSync(path.join(project, ...file), 'utf8'));
  expect(read('project.polku').npcs).toMatchObject({
    daySeconds: 90,
    factions: [{ name: 'watch' }, { name: 'thieves', hostileTo: [1] }],
    gameActions: [{ name: 'whistle', parameters: [{ name: 'amount', kind: 'number' }] }],
    gameConditions: [{ name: 'raining' }],
    behaviours: [
      {
        name: 'sneak',
        values: [{ name: 'health', initial: 10 }],
        states: [{ exit: [{ name: 'setValue', arguments: { name: 'health' } }] }, { name: 'Hide' }],
        anyState: { x: -5 },
        transitions: [
          {
            conditions: [{ name: 'timer' }, { name: 'raining' }],
            actions: [{ name: 'whistle', arguments: { amount: 2 } }],
          },
        ],
      },
    ],
  });
  const { layers } = read('scenes', fs.readdirSync(path.join(project, 'scenes'))[0]);
  expect(layers.flatMap(({ objects = [] }) => objects.map(({ role }) => role)).slice(-2)).toMatchObject([
    { kind: 'spawn', behaviour: 1, faction: read('project.polku').npcs.factions[1].id, unit: 1, unitRole: 'lookout' },
    { kind: 'trap', value: 'health', damage: 4 },
  ]);

  const reopened = await launch(project);
  await reopened.page.getByRole('tab', { name: 'Behaviours' }).click();
  await reopened.button('after 3 s and raining').click();
  await expect(reopened.named('amount')).toHaveValue('2');
});

test('Delete takes the new state in the graph, and the selected objects only after a click on the map', async ({
  launch,
  folder,
}) => {
  const editor = await launch(writeBareProject(path.join(folder, 'yard'), yard));
  const states = editor.named('State machine').locator('.graph-box');
  await editor.press('s', 'Control+a');
  await editor.page.getByRole('tab', { name: 'Behaviours' }).click();
  await editor.button('Add state').click();
  await expect(states).toHaveCount(4);
  await editor.press('Delete', 'Delete');
  await expect(states).toHaveCount(3);
  await editor.click([232, 96]);
  await editor.press('Delete');
  await editor.page.getByRole('menuitem', { name: 'Edit' }).click();
  await expect(editor.page.getByRole('menuitem', { name: 'Undo delete object' })).toBeVisible();
});

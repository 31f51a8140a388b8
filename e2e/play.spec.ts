import path from 'node:path';
import { box, door, room } from '../core/bake/testing/scenes.ts';
import { newOrderType } from '../core/scene/npcs/behaviours.ts';
import { action, condition, not } from '../core/scene/npcs/calls.ts';
import { behaviour, npc, projectWith, when } from '../core/simulation/testing/play.ts';
import { expect, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

/** Two rooms with a shut gate between. The scout takes orders, and the guard chases intruders. */
function writeYard(folder) {
  const figures = [
    box(152, 0, 168, 80),
    box(152, 112, 168, 192),
    door('gate', box(152, 80, 168, 112)),
    npc('scout', 40, 96, { behaviour: 'scout', unit: 'crew' }),
    npc('guard', 280, 40, { behaviour: 'guard', faction: 'watch' }),
  ];
  const march = condition('event', { event: 'march' });
  const project = projectWith([room(320, 192, figures)], {
    behaviours: [
      behaviour('scout', { Wait: [], March: [action('goTo', { target: 'order' })] }, [when('', 'March', march)]),
      behaviour('guard', { Watch: [action('wander', { radius: 24 })], Chase: { update: [action('chase')] } }, [
        when('Watch', 'Chase', condition('sees')),
        when('Chase', 'Watch', not(condition('sees'))),
      ]),
    ],
    units: [{ name: 'crew', values: [], orders: [newOrderType('march')] }],
    factions: [{ name: 'watch', hostileTo: ['intruders'] }],
  });
  return writeBareProject(path.join(folder, 'yard'), project);
}

const tab = (editor, name) => editor.page.getByRole('tab', { name }).click();
const row = (editor, name) => editor.named('NPCs in the game').getByRole('button', { name });

test('a game takes an order, a door, a crate and a player, and the document stays saved', async ({
  launch,
  folder,
}) => {
  const editor = await launch(writeYard(folder));
  await editor.press('F5');
  await expect(row(editor, 'scout')).toContainText('Wait');
  await tab(editor, 'Play log');
  await editor.button('Order').click();
  await editor.click([240, 150]);
  await expect(editor.named('Logged in play')).toContainText('march → 240, 150');
  await expect(row(editor, 'scout')).toContainText('no route');
  await editor.button('Crate').click();
  await editor.click([100, 96]);
  await editor.screenshot('play-no-route');

  await editor.button('Pick').click();
  await row(editor, 'scout').click();
  await editor.click([160, 96]);
  await editor.drag([[200, 170]], { button: 'right' });
  await expect(editor.named('Watched NPC')).toContainText('walking');
  await editor.button('Player').click();
  await editor.click([60, 150]);
  await expect(row(editor, 'player')).toBeVisible();
  await editor.click([220, 60]);
  await editor.page.keyboard.down('s');
  await expect(row(editor, 'player')).toContainText('walking');
  await expect(row(editor, 'guard')).toContainText('Chase');
  await editor.page.keyboard.up('s');
  await expect(editor.button('Interact')).toHaveAttribute('aria-pressed', 'true');
  await editor.button('Pause').click();
  await row(editor, 'guard').dblclick();
  await expect(editor.named('Chase, live')).toBeVisible();
  await expect(editor.named('Transitions taken')).toContainText('Watch → Chase');
  await editor.screenshot('play-chase');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.button('Reset the game').click();
  await expect(editor.named('Play time')).toHaveCount(0);
  await expect(editor.named('Save state')).toHaveText('Saved');
});

test('a state machine, a road and a routine are made while the game plays', async ({ launch, folder }) => {
  const editor = await launch(writeYard(folder));
  await editor.press('F5', 'w');
  await editor.click([40, 150], [110, 150], [110, 40]);
  await editor.fill('Activities', 'fish');
  await tab(editor, 'Decision trees');
  await editor.button('New decision tree').click();
  await editor.named('fish').click();
  await editor.button('Ask a question first').click();
  await expect(editor.named('from 8 to 17 h')).toBeVisible();
  await editor.screenshot('play-tree');

  await tab(editor, 'Behaviours');
  await editor.button('Add state').click();
  await editor.fill('State name', 'Live');
  await editor.choose('Add an enter action', 'Follow a routine');
  await expect(editor.page.getByRole('tab', { name: 'Problems' })).toContainText('1');
  await editor.select('Decision tree', 'New routine');
  await editor.named('Wait, live').locator('.source').dragTo(editor.named('Live'), { steps: 4 });
  await expect(editor.named('Live, live')).toBeVisible();
  await editor.named('Live, live').focus();
  await editor.press('Enter', 'ArrowDown');
  await expect(editor.button('Undo move state')).toBeVisible();
  await editor.screenshot('play-machine');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.press('Delete');
  await expect(editor.named('Wait, live')).toBeVisible();
  await editor.press('Control+Z');
  await tab(editor, 'NPCs');
  await expect(row(editor, 'scout')).toContainText('Live · fish');

  await editor.command('Units and orders…');
  await editor.fill('Order name', 'advance');
  await editor.screenshot('play-units');
  await editor.button('Done').click();
  await expect(editor.button('hears “advance”')).toBeVisible();
});

test('a new guard chases a new player with no settings changed', async ({ launch, folder }) => {
  const project = projectWith([room(320, 192, [npc('guard', 280, 40)])]);
  const editor = await launch(writeBareProject(path.join(folder, 'bare'), project));
  await tab(editor, 'Behaviours');
  await editor.button('New behaviour').click();
  await editor.named('Idle').click();
  await editor.choose('Add an enter action', 'Chase');
  await editor.map.focus();
  await editor.press('s');
  await editor.click([280, 40]);
  await editor.select('Behaviour', 'New behaviour');
  await editor.press('F5');
  await editor.button('Player').click();
  await editor.click([20, 170]);
  await tab(editor, 'NPCs');
  await row(editor, 'guard').click();
  await expect(editor.named('Watched NPC')).toContainText('20, 170');
  await editor.screenshot('play-first-chase');
});

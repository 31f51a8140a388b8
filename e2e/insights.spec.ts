import path from 'node:path';
import { box, door, item, line, link, projectOf, room, spawn, spot, teleport } from '../core/bake/testing/scenes.ts';
import { expect, KEEP, test } from './testing/harness.ts';
import { writeBareProject } from './testing/write-project.ts';

/** With a doorway 24 wide, at y = 120. */
const wall = (x, name, key) => [
  box(x, 0, x + 16, 108),
  box(x, 132, x + 16, 240),
  door(name, box(x + 4, 108, x + 12, 132), { key }),
];

const hall = [
  ...[spawn('hero', 40, 120, 'small'), item('brass', 100, 40), ...wall(160, 'gate', 'brass')],
  ...[teleport('stairs', 250, 40, 2, 'foot'), ...wall(320, 'armoury', 'iron'), ...wall(480, 'vault', 'gold')],
  ...[item('gold', 580, 60), line([336, 180], [480, 180]), link('trapdoor', [410, 160], [410, 205], { oneWay: true })],
];
const cellar = [
  { ...spot(30, 60), name: 'foot', role: { kind: 'none' } },
  teleport('up', 30, 20, 1, 'stairs'),
  item('iron', 200, 60),
];

test('a dungeon is timed, its doorways are measured, and its keys are put in order', { tag: '@docs' }, async ({
  launch,
  folder,
}) => {
  const project = projectOf(room(640, 240, hall, { name: 'Hall' }), room(240, 120, cellar, { name: 'Cellar', id: 2 }));
  const editor = await launch(writeBareProject(path.join(folder, 'dungeon'), project));
  await editor.page.setViewportSize({ width: 1280, height: 800 });
  const rows = (list) => editor.named(list).getByRole('listitem');
  const timeTo = (name) => rows('Walking times').filter({ hasText: name });

  await editor.command('Show reach');
  await expect(timeTo('brass')).toHaveText('brass1.7 s');
  await expect(timeTo('gold')).toContainText('out of reach');
  await editor.drag([
    [40, 120],
    [100, 160],
  ]);
  await expect(timeTo('brass')).toHaveText('brass2.0 s');
  await editor.fill('Start Y', '100');
  await expect(timeTo('brass')).toHaveText('brass1.0 s');
  expect(await editor.seriousFaults()).toEqual([]);
  await editor.button("Use the level's own start").click();

  await editor.button('Keys and locks').click();
  await expect(rows('Order of keys and locks')).toHaveText([
    /The key "gold" lies behind the door "vault"/,
    /"trapdoor" leads to ground with no way on/,
    /1Pick up "brass"/,
    /1Open "gate"/,
    /2Pick up "iron"Cellar/,
    /2Open "armoury"/,
    /"gold" cannot be fetched/,
    /Never opens: "vault"/,
  ]);
  await expect(editor.page.getByRole('tab', { name: 'Problems' })).toHaveText('Problems2');
  await editor.screenshot('insights-keys');

  await editor.button('Choke points').click();
  await expect(rows('Choke point list')).toHaveText(Array(3).fill(/% of routes · 24 widestops large/));
  await editor.button('Keys and locks').click();
  await rows('Order of keys and locks').filter({ hasText: 'Cellar' }).click();
  await expect(editor.map).toHaveAttribute('data-camera', /^200 60 /);
});

test('Keep shows its reach, and its traffic from Play and from a simulation', { tag: '@docs' }, async ({ launch }) => {
  const editor = await launch(KEEP);
  await editor.page.setViewportSize({ width: 1280, height: 800 });
  await editor.command('Show reach');
  await expect(editor.named('Longest walk')).toHaveText(/^\d/);
  await editor.press('Shift+M');
  await editor.screenshot('insights-reach');
  await editor.press('Shift+M');

  await editor.button('Traffic').click();
  await editor.press('F5');
  await expect(editor.named('Traffic status')).toHaveText(/0:0[1-9] of Play/);
  await editor.press('Shift+F5');
  await editor.button('Simulate 10 minutes').click();
  await expect(editor.named('Traffic status')).toHaveText('10:00 simulated.', { timeout: 60_000 });
  await expect(editor.named('Busiest places')).toContainText('Waited here');
  await editor.press('p');
  await editor.click([200, 380], [330, 330], [330, 380]);
  await editor.press('Enter');
  await expect(editor.named('Traffic status')).toContainText('Out of date');
});

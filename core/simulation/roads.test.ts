import { expect, test } from 'vitest';
import { at, box, door, room, teleport } from '../bake/testing/scenes.ts';
import { action, condition } from '../scene/npcs/calls.ts';
import { behaviour, gap, npc, play, playProject, projectWith, road, waypoint } from './testing/play.ts';

const activity = (name) => ({ kind: 'activity', activity: name, seconds: 1 });
const between = (from, to, yes, no) => ({
  kind: 'question',
  conditions: [condition('timeOfDay', { from, to })],
  yes,
  no,
});
const DAY = {
  daySeconds: 120,
  behaviours: [behaviour('villager', { live: { animation: 'walk', enter: [action('routine', { tree: 'day' })] } })],
  decisionTrees: [
    { name: 'day', root: between(7, 16, activity('work'), between(16, 22, activity('drink'), activity('sleep'))) },
  ],
};
/** Ids run from 1, in this order. */
const VILLAGE = [
  waypoint('home', 40, 40, [road(2)], 'sleep'),
  waypoint('square', 40, 260, [road(3)]),
  waypoint('tavern', 360, 260, [road(4)], 'drink'),
  waypoint('forge', 360, 40, [], 'work'),
  box(180, 230, 220, 280),
];
const smith = npc('smith', 50, 40, { behaviour: 'villager' });

test('a villager goes from home to forge to tavern and home, day after day, by the roads', () => {
  const { simulation, run, heard } = play(400, 300, [...VILLAGE, smith], DAY);
  const villager = simulation.npc('smith');
  run(
    240,
    () => {
      const { x, y } = villager.position;
      if (x > 60 && x < 340 && y < 220) throw new Error(`It left the road at ${x}, ${y}`);
    },
    20,
  );
  const day = ['work at forge', 'drink at tavern', 'sleep at home'];
  expect(heard('activity').map((each) => `${each.activity} at ${each.waypoint}`)).toEqual([
    'sleep at home',
    ...day,
    ...day,
  ]);
  expect(
    heard('animation')
      .slice(0, 4)
      .map(({ animation }) => animation),
  ).toEqual(['walk', 'sleep', 'walk', 'work']);
  expect([simulation.hour, villager.activity, villager.position]).toEqual([expect.closeTo(6), 'sleep', at(40, 40)]);
});

test('ten villagers share the places for ten minutes, and none is stuck', { timeout: 60_000 }, () => {
  const villagers = Array.from({ length: 10 }, (_, i) => npc('', 60 + 12 * i, 40, { behaviour: 'villager' }));
  const { simulation, run, heard } = play(400, 300, [...VILLAGE, ...villagers], DAY);
  run(600, undefined, 10);
  for (const villager of simulation.npcs) {
    expect(heard('activity', villager).filter(({ activity }) => activity === 'drink')).toHaveLength(5);
  }
  expect(heard('stuck')).toEqual([]);
});

test('a one-way road, a key and a shut door each decide whether the short road is taken', () => {
  const takesShortRoad = (edge, { from = 40, keys = [], figures = [] } = {}) => {
    const network = [
      waypoint('40', 40, 40, [road(2, edge), road(3)]),
      waypoint('360', 360, 40),
      waypoint('south', 200, 260, [road(2)]),
    ];
    const behaviours = [behaviour('go', { go: [action('travel', { target: `waypoint:${400 - from}` })] })];
    const { simulation, until } = play(
      400,
      300,
      [...network, ...figures, npc('it', from, 40, { behaviour: 'go', keys })],
      { behaviours },
    );
    return until(() => simulation.npc('it').arrived, 12) < 7;
  };
  expect([takesShortRoad({ oneWay: true }), takesShortRoad({ oneWay: true }, { from: 360 })]).toEqual([true, false]);
  expect([[], ['pass']].map((keys) => takesShortRoad({ requires: 'pass' }, { keys }))).toEqual([false, true]);
  const barred = () => takesShortRoad({}, { figures: [door('gate', box(195, 0, 205, 300))] });
  expect(barred).toThrow('Not so after');
});

test('an activity in another scene is reached through the teleport', () => {
  const village = room(400, 300, [
    ...VILLAGE.with(3, waypoint('well', 360, 40)),
    teleport('down', 380, 40, 'Mine', 'up'),
    smith,
  ]);
  const mine = room(200, 100, [waypoint('face', 180, 50, [], 'work'), teleport('up', 20, 50, 'Room', 'down')], {
    name: 'Mine',
    id: 2,
  });
  const { simulation, run, heard } = playProject(projectWith([village, mine], DAY));
  run(75, undefined, 20);
  expect(heard('activity').map((each) => each.waypoint)).toEqual(['home', 'face', 'tavern']);
  expect(simulation.npc('smith').scene).toBe('Room');
});

test('far from every observer it moves on a timer, and is where it would have been when one comes near', () => {
  const [seen, unseen] = [0, 1].map(() => play(400, 300, [...VILLAGE, smith], DAY));
  const camera = { at: at(-500, -500), radius: 100 };
  unseen.simulation.observers.add(camera);
  const villager = unseen.simulation.npc('smith');
  seen.run(12.3);
  const places = new Set();
  unseen.run(12.3, () => places.add(JSON.stringify(villager.position)));
  expect(villager.distant).toBe(true);
  expect(places.size).toBeLessThan(25);
  camera.at = at(200, 260);
  camera.radius = 200;
  for (const { run } of [seen, unseen]) run(0.15);
  expect(villager.distant).toBe(false);
  // Each of its two walks may start or end a turn apart, and a turn is 6 units.
  expect(gap(villager.position, seen.simulation.npc('smith').position)).toBeLessThan(13);
  camera.radius = 0;
  unseen.until(() => villager.animation === 'work', 10);
  expect(villager.position).toEqual(at(360, 40));
});

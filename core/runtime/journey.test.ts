import { expect, test } from 'vitest';
import { at, box, door, item, projectOf, room, teleport } from '../bake/testing/scenes.ts';
import { packOf } from '../navigation/testing/play.ts';

const village = room(
  1000,
  100,
  [
    teleport('stairs', 100, 50, 'Cellar', 'stair foot'),
    teleport('well', 900, 50, 'Cellar', 'well foot'),
    teleport('ruin', 60, 50, 'Nowhere', 'nothing'),
    item('cart', 950, 50),
  ],
  { name: 'Village' },
);
const cellar = room(
  300,
  100,
  [
    item('stair foot', 20, 50),
    item('well foot', 280, 50),
    door('grate', box(140, 0, 150, 100), { key: 'iron' }),
    teleport('hatch', 250, 50, 'Village', 'cart'),
  ],
  { name: 'Cellar', id: 2 },
);
const inVillage = (x) => ({ scene: 'Village', ...at(x, 50) });
const inCellar = (x) => ({ scene: 'Cellar', ...at(x, 50) });
const outline = ({ legs }) => legs.map(({ scene, teleport: name, path }) => [scene, name, path.length]);
const pack = () => packOf(projectOf(village, cellar));

test('a journey has a leg for each scene, and takes the teleport that leads to the goal’s side', () => {
  const journey = pack().findJourney('small', inVillage(20), inCellar(200));
  expect(outline(journey)).toEqual([
    ['Village', 'well', 880],
    ['Cellar', undefined, 80],
  ]);
  expect([journey.status, journey.length, journey.cost]).toEqual(['complete', 960, 960]);
});

test('it leaves the scene and comes back when that is shorter, and follows keys and doors', () => {
  const loaded = pack();
  const across = (options) => outline(loaded.findJourney('small', inVillage(20), inVillage(980), options));
  const shortcut = [
    ['Village', 'stairs', 80],
    ['Cellar', 'hatch', 230],
    ['Village', undefined, 30],
  ];
  expect(across()[0]).toEqual(['Village', 'well', 880]);
  expect(across({ keys: ['iron'] })).toEqual(shortcut);
  loaded.scene('Cellar').setDoor('grate', true);
  expect(across()).toEqual(shortcut);
});

test('it tells an unreachable goal from one off the mesh, and names unknown scenes', () => {
  expect(pack().findJourney('small', inCellar(50), inVillage(20))).toEqual({
    status: 'unreachable',
    legs: [],
    length: 0,
    cost: 0,
  });
  expect(pack().findJourney('small', inVillage(20), inCellar(900)).status).toBe('off-mesh');
  expect(() => pack().findJourney('small', inVillage(20), { ...at(0, 0), scene: 'Attic' })).toThrow(
    'Known: "Village", "Cellar".',
  );
});

test.each([
  [{ x: 120, y: 40 }, at(120, 40)],
  [{ column: 2, row: 1 }, at(100, 30)],
])("a teleport to %j arrives there, by the other scene's grid", (place, arrival) => {
  const role = { kind: 'teleport', scene: 'Cellar', target: '', ...place };
  const from = { ...room(200, 100, [{ ...teleport('hole', 50, 50, '', ''), role }]), name: 'Village' };
  const to = { ...room(200, 100, []), id: 2, name: 'Cellar', tileWidth: 40, tileHeight: 20 };
  const goal = { scene: 'Cellar', ...arrival };
  const journey = packOf(projectOf(from, to)).findJourney('small', { scene: 'Village', ...at(20, 50) }, goal);
  expect([journey.status, journey.length]).toEqual(['complete', 30]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, box, door, item, room, seeded, teleport, WALL_TILE } from '../../bake/testing/scenes.ts';
import { exported, withBody } from '../../navigation/testing/play.ts';
import { loadPack } from '../../runtime/load-pack.ts';
import { joinedProject, placed } from '../../scene/testing/world.ts';
import { exitsOf } from './exits.ts';

const NAMES = ['A', 'B', 'C', 'D'];

/** Each scene is cut in two by a wall with a locked door. Joined ones lie in a square. */
function world(seed, areJoined) {
  const between = seeded(seed);
  const anywhere = () => [between(0, 1) < 0.5 ? between(12, 60) : between(100, 148), between(12, 148)];
  const scenes = NAMES.map((name, i) => {
    const figures = [box(76, 0, 84, 60), box(76, 100, 84, 160), door('gate', box(76, 60, 84, 100), { key: 'iron' })];
    for (const n of [0, 1])
      figures.push(
        item(`pad ${n}`, ...anywhere()),
        teleport(`way ${n}`, ...anywhere(), NAMES[Math.floor(between(0, 4))], `pad ${n}`),
      );
    const apart = areJoined ? 160 : 200;
    return placed(room(160, 160, figures, { name, id: i + 1 }), apart * (i % 2), apart * (i >> 1));
  });
  return exported(withBody(joinedProject(...scenes), 4));
}

const [APART, JOINED] = [false, true].map((areJoined) => [1, 2, 3, 4].map((seed) => world(seed, areJoined)));

const scene = fc.constantFrom(...NAMES);
const coordinate = fc.integer({ min: 8, max: 152 });
const cell = fc.integer({ min: 0, max: 9 });
const place = fc.record({ scene, x: coordinate, y: coordinate });
const change = fc.oneof(
  fc.tuple(scene, fc.boolean()).map(
    ([name, open]) =>
      (pack) =>
        pack.scene(name).setDoor('gate', open),
  ),
  place.map((where) => (pack) => pack.scene(where.scene).addObstacle({ ...where, radius: 30 })),
  fc.tuple(scene, cell, cell).map(
    ([name, ...where]) =>
      (pack) =>
        pack.scene(name).setTile('Tiles', ...where, WALL_TILE),
  ),
  scene.map((name) => (pack) => pack.unloadScene(name)),
  fc.nat(3).map((seed) => (pack, worlds) => pack.reload(worlds[seed])),
);
const turns = fc.array(fc.record({ change, from: place, to: place, keys: fc.subarray(['iron']) }), { minLength: 5 });

/** Relaxes every walk between exits until nothing improves. It keeps nothing from one call to the next. */
function cheapestByTeleports(pack, from, to, options) {
  const walk = (name, start, end) => {
    const path = pack.scene(name).navigator('body').findPath(start, end, options);
    return path.status === 'complete' ? path.cost : Infinity;
  };
  const known = new Map();
  const visit = (name, point, cost) => {
    const key = `${name} ${point.x} ${point.y}`;
    if (cost >= (known.get(key) ?? Infinity)) return Infinity;
    known.set(key, cost);
    const onward = exitsOf(pack.scene(name), { scenes: pack, agent: 'body', options }).map((exit) =>
      visit(exit.next.name, exit.landing, cost + walk(name, point, exit.at)),
    );
    return Math.min(name === to.scene ? cost + walk(name, point, to) : Infinity, ...onward);
  };
  return visit(from.scene, from, 0);
}

test('after any changes, a journey by teleports costs what a search with no index finds', () => {
  const property = fc.property(fc.nat(3), turns, (seed, all) => {
    const pack = loadPack(APART[seed]);
    for (const { change, from, to, keys } of all) {
      pack.findJourney('body', from, to, { keys });
      change(pack, APART);
      const { status, cost } = pack.findJourney('body', from, to, { keys });
      expect(status === 'complete' ? cost : Infinity).toBeCloseTo(cheapestByTeleports(pack, from, to, { keys }), 6);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('across joined edges too, a pack that has made journeys answers as one that has made none', () => {
  const property = fc.property(fc.nat(3), turns, (seed, all) => {
    const bytes = JOINED[seed];
    const used = loadPack(bytes);
    for (const [turn, { change, from, to, keys }] of all.entries()) {
      used.findJourney('body', from, to, { keys });
      change(used, JOINED);
      const fresh = loadPack(bytes);
      for (const earlier of all.slice(0, turn + 1)) earlier.change(fresh, JOINED);
      expect(used.findJourney('body', from, to, { keys })).toEqual(fresh.findJourney('body', from, to, { keys }));
    }
  });
  fc.assert(property, { seed: 2, numRuns: 12 });
});

test('a game may change the journey that it was given', () => {
  const chain = NAMES.map((name, i) =>
    room(160, 160, [item('pad', 20, 80), teleport('on', 140, 80, NAMES[i + 1] ?? name, 'pad')], { name, id: i + 1 }),
  );
  const pack = loadPack(exported(withBody(joinedProject(...chain), 4)));
  const travel = () => pack.findJourney('body', { scene: 'A', ...at(20, 80) }, { scene: 'D', ...at(140, 80) });
  for (const { path } of travel().legs) path.points.pop().x = 0;
  expect(travel().legs.map(({ path }) => path.points)).toEqual(NAMES.map(() => [at(20, 80), at(140, 80)]));
});

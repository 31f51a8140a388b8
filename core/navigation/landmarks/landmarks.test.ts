import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area, at, box, door, link, messyRows, pick, priced, seeded, WALL_TILE } from '../../bake/testing/scenes.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { AREA } from '../../scene/defaults.ts';
import { level, packOf, withBody } from '../testing/play.ts';
import { extraRowsOf } from './extra-rows.ts';

const SIZE = 640;

function warren(between, isPriced) {
  const place = () => [between(0, SIZE), between(0, SIZE)];
  const patch = ([x, y]) => box(x, y, x + between(20, 200), y + between(5, 90), between(0, 360));
  const figures = [
    ...[AREA.road, AREA.terrain, AREA.bank].map((type) => area(type, patch(place()))),
    door('gate', patch(place())),
    link('chute', place(), place(), { oneWay: true, cost: between(0, 300) }),
    link('rope', place(), place(), { enabled: false }),
  ];
  const project = level(SIZE, SIZE, figures, { rows: messyRows(between, 40, 40, '......#') });
  return withBody(priced(project, isPriced ? { [AREA.road]: 0.4, [AREA.terrain]: 2, [AREA.bank]: 8 } : {}), 4);
}

function expansionsFor(navigator, from, to, options) {
  const search = navigator.startSearch(from, to, options);
  let expansions = 0;
  while (!search.advance(10)) expansions += 10;
  return expansions;
}

test('landmarks save most of a search and change no answer, whatever the game or the query changes', () => {
  const work = [0, 0];
  const property = fc.property(fc.nat().map(seeded), fc.boolean(), (between, isPriced) => {
    const project = warren(between, isPriced);
    const scenes = [packOf(project).scene(), new LiveScene(project, project.scenes[0])];
    const anywhere = () => at(between(0, SIZE), between(0, SIZE));
    for (let trip = 0; trip < 16; trip++) {
      const [from, to, crate] = [anywhere(), anywhere(), { ...anywhere(), radius: 20 }];
      const options = pick(between, [
        {},
        {},
        {},
        { costs: { Bank: 0.3 } },
        { costs: { Road: 9 } },
        { exclude: ['Terrain'] },
      ]);
      const cell = at(Math.floor(between(0, 40)), Math.floor(between(0, 36)));
      const [isOpen, isOn] = [0, 1].map(() => between(0, 1) < 0.5);
      const [guided, plain] = scenes.map((scene, i) => {
        scene.setDoor('gate', isOpen);
        scene.setLink('rope', isOn);
        if (trip >= 6) scene.addObstacle(crate);
        if (trip >= 3) scene.setTile('Tiles', cell.y, cell.x, WALL_TILE);
        if (trip >= 10) for (let row = 0; row < 4; row++) scene.setTile('Tiles', cell.x, cell.y + row, 0);
        if (trip === 13 && !i) scene.warm();
        if (trip >= 14) scene.removeObstacle(trip - 13);
        if (!options.costs) work[i] += expansionsFor(scene.navigator(), from, to, options);
        return scene.navigator().findPath(from, to, options);
      });
      expect(guided.status).toBe(plain.status);
      expect(guided.cost).toBeLessThanOrEqual(plain.cost * (isPriced || options.costs ? 1.015 : 1) + 1e-3);
    }
  });
  fc.assert(property, { seed: 10, numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true });
  expect(work[0]).toBeLessThan(0.6 * work[1]);
});

test('ground that a query makes cheaper is used, though the landmarks know it as expensive', () => {
  const rows = messyRows(seeded(3), 40, 40, '......#');
  const project = withBody(
    priced(level(SIZE, SIZE, [area(AREA.bank, box(200, 0, 260, 640))], { rows }), { [AREA.bank]: 30 }),
    4,
  );
  const [guided, plain] = [packOf(project).scene(), new LiveScene(project, project.scenes[0])].map((scene) =>
    scene.navigator().findPath(at(100, 40), at(100, 600), { costs: { Bank: 0.1 } }),
  );
  expect(plain.cost).toBeLessThan(400);
  expect(guided.cost / plain.cost).toBeCloseTo(1, 2);
});

function expansionsAcross(scene) {
  const between = seeded(8);
  const near = (x) => at(x + between(0, 100), between(300, SIZE));
  return Array.from({ length: 10 }, () => expansionsFor(scene.navigator(), near(0), near(300))).reduce((a, b) => a + b);
}

test('a changed tile leaves the landmarks of use for routes that it is out of the way for', () => {
  const project = warren(seeded(2), true);
  const [packed, plain] = [packOf(project).scene(), new LiveScene(project, project.scenes[0])];
  const before = expansionsAcross(packed);
  for (let cell = 0; cell < 25; cell++) packed.setTile('Tiles', 35 + (cell % 5), Math.floor(cell / 5), 0);
  expect(packed.navScene.opened.boxes).not.toEqual([]);
  expect(expansionsAcross(packed)).toBeLessThan((before + expansionsAcross(plain)) / 2);
});

test('a point that the table lacks gets its cost on the exported ground, whatever stands in the way now', () => {
  const project = withBody(level(SIZE, SIZE, [], { rows: messyRows(seeded(4), 40, 40, '.........#') }), 4);
  const [scene, exported] = [packOf(project).scene(), packOf(project).scene().navigator()];
  for (let y = 40; y < SIZE; y += 80) scene.addObstacle({ x: SIZE / 2, y, radius: 35 });
  scene.navigator().findPath(at(8, 8), at(SIZE - 8, 8));
  const [table] = scene.navScene.landmarks;
  const { costs, count, places } = table.data;
  const point = exported.nearestPoint(at(SIZE / 2 + 50, SIZE / 2));
  const found = extraRowsOf(table).at(places[0], point).costs;
  for (let landmark = 0; landmark < count; landmark++) {
    const rows = [...Array(places.length / 3).keys()].filter((row) => costs[row * count + landmark] === 0);
    const paths = rows.map((row) => exported.findPath(at(places[3 * row + 1], places[3 * row + 2]), point));
    expect(found[landmark]).toBeCloseTo(paths.find(({ status }) => status === 'complete').cost, 2);
  }
});

test('warming gives a scene with no pack its landmarks', () => {
  const project = warren(seeded(2), true);
  const scene = new LiveScene(project, project.scenes[0]);
  const before = expansionsAcross(scene);
  scene.warm();
  expect(expansionsAcross(scene)).toBeLessThan(0.6 * before);
  expect(() => scene.warm(['nobody'])).toThrow(/nobody/);
});

test('a goal that sees through a broken wall takes no landmark costs from the other side', () => {
  const property = fc.property(fc.nat().map(seeded), (between) => {
    const rows = messyRows(between, 40, 40, '..........#').map(
      (row, i) => `${row.slice(0, 20)}${i < 38 ? '#' : '.'}${row.slice(21)}`,
    );
    const project = withBody(level(SIZE, SIZE, [], { rows }), 4);
    const scenes = [packOf(project).scene(), new LiveScene(project, project.scenes[0])];
    for (const scene of scenes) for (const row of [4, 5, 6]) scene.setTile('Tiles', 20, row, 0);
    for (let trip = 0; trip < 40; trip++) {
      // A crate on the straight line keeps the hub labels from answering.
      const [from, to] = [at(between(0, 100), between(0, 400)), at(between(150, 300), between(40, 140))];
      const [guided, plain] = scenes.map((scene) => {
        const crate = scene.addObstacle({ ...at((from.x + to.x) / 2, (from.y + to.y) / 2), radius: 12 });
        const { cost } = scene.navigator().findPath(from, to);
        scene.removeObstacle(crate);
        return cost;
      });
      expect(guided).toBeCloseTo(plain, 3);
    }
  });
  fc.assert(property, { seed: 13, numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true });
});

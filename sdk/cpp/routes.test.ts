import { expect } from 'vitest';
import {
  area,
  at,
  border,
  box,
  circle,
  door,
  line,
  link,
  messyFigure,
  messyProject,
  messyRows,
  objectsOf,
  pick,
  priced,
  seeded,
} from '../../core/bake/testing/scenes.ts';
import { level, withBody } from '../../core/navigation/testing/play.ts';
import { readPack } from '../../core/pack/read.ts';
import { AREA, newAgentType, newObjectLayer, SURFACE } from '../../core/scene/defaults.ts';
import { keepBytes } from '../testing/keep.ts';
import { Comparison } from './testing/compare.ts';
import { bytesOf, cppTest, probeScene } from './testing/programs.ts';

const FIRST_SEED = Number(process.env.SEED ?? 1);
const seeds = (count) => Array.from({ length: count }, (_, i) => FIRST_SEED + i);

/** Some lie just outside the scene, and some on whole units, where they meet the edges of cells and shapes. */
function scatter(between, { left, top, right, bottom }) {
  const point = at(between(left - 6, right + 6), between(top - 6, bottom + 6));
  return between(0, 1) < 0.25 ? at(Math.round(point.x), Math.round(point.y)) : point;
}

function wander(both, between, count) {
  const anywhere = () => scatter(between, both.scene.bounds);
  for (let i = 0; i < count; i++) {
    both.route(anywhere(), anywhere(), i % 3 === 0);
    if (i % 4 === 0) both.nearest(anywhere(), i % 8 ? undefined : ['Road', 'Shore']);
  }
}

function withFigures(project, figures) {
  const [scene] = project.scenes;
  const layer = { ...newObjectLayer(3, 'More'), objects: objectsOf(figures, 100) };
  return { ...project, scenes: [{ ...scene, layers: [...scene.layers, layer] }] };
}

cppTest.each(seeds(4))('without costs, routes are as short as TypeScript’s (seed %i)', (seed) => {
  const between = seeded(seed);
  const both = new Comparison(withBody(messyProject(seed), pick(between, [0, 1, 2.5])), { slack: 1e-6 });
  both.navigator('body');
  wander(both, between, 40);
  both.set('setDoor', 'door 0', true);
  wander(both, between, 20);
  expect(both.finish().complete).toBeGreaterThan(0);
});

cppTest.each(seeds(4))('costs, exclusions, keys, links and doors give TypeScript’s routes (seed %i)', (seed) => {
  const between = seeded(seed);
  const shape = (size) => messyFigure(between, 600, 400, size);
  const end = () => [between(0, 600), between(0, 400)];
  const figures = [
    ...Array.from({ length: 12 }, () => shape(90)),
    ...[AREA.road, AREA.terrain, AREA.shore, AREA.bank].map((type) => area(type, shape(200))),
    door('gate', box(300, 0, 310, 400), { key: 'brass' }),
    link('chute', end(), end(), { oneWay: true, cost: 20 }),
    link('rope', end(), end(), { requires: 'climb', cost: 5 }),
    link('lift', end(), end(), { enabled: false, cost: 0 }),
    link('leap', [280, 200], [330, 200]),
  ];
  const linkArea = [undefined, AREA.jump, AREA.terrain, AREA.road][seed % 4];
  const project = { ...priced(level(600, 400, figures), { [AREA.terrain]: 3, [AREA.road]: 0.6 }), linkArea };
  const both = new Comparison(withBody(project, 5, { costs: { [AREA.bank]: 2 }, forbiddenAreas: [AREA.shore] }));
  both.navigator('body');
  wander(both, between, 12);
  both.set('setLink', 'lift', true);
  both.set('setLink', 'leap', false);
  wander(both, between, 8);
  both.navigator('body', { keys: ['brass', 'climb'], costs: { Shore: 5, Road: 1.5 }, exclude: ['Terrain'] });
  wander(both, between, 12);
  expect(both.finish().linked).toBeGreaterThan(0);
});

cppTest.each(seeds(2))('a body with several surfaces changes them where TypeScript’s does (seed %i)', (seed) => {
  const between = seeded(seed);
  const figures = [
    area(AREA.water, box(150, 0, 250, 300)),
    area(AREA.water, circle(between(300, 350), between(60, 240), between(20, 45))),
    area(AREA.road, box(140, 130, 260, 170), true),
    border('bank', box(140, 0, 400, between(40, 200)), AREA.walkable, AREA.water, 30, { cost: 4 }),
    link('take off', [30, 30], [30, 30], { fromSurface: SURFACE.land, toSurface: SURFACE.air, requires: 'wings' }),
    ...Array.from({ length: 6 }, () => messyFigure(between, 400, 300, 50)),
  ];
  const both = new Comparison(withBody(level(400, 300, figures), 4, { surfaces: Object.values(SURFACE) }), {
    slack: 1e-6,
  });
  const on = () => ({
    ...scatter(between, both.scene.bounds),
    surface: pick(between, ['land', 'land', 'water', 'air', undefined]),
  });
  for (const keys of [[], ['wings']]) {
    both.navigator('body', { keys });
    for (let i = 0; i < 50; i++) both.route(on(), on(), i % 2 === 0);
    for (let i = 0; i < 10; i++) both.nearest(on());
  }
  expect(both.finish().linked).toBeGreaterThan(0);
});

cppTest('bent links, links beside water and a bridge drawn before its river give TypeScript’s routes', () => {
  const figures = [
    area(AREA.road, box(230, 240, 310, 280), true),
    area(AREA.water, box(100, 0, 160, 300)),
    area(AREA.water, box(240, 0, 300, 300)),
    link('portage', [172, 50], [228, 50]),
    link('ladder', [90, 50], [148, 50]),
    link('slide', [350, 30], [270, 260], { cost: 1 }),
    { ...link('rope', [0, 0], [0, 0]), ...line([102, 150], [120, 110], [140, 110], [160, 150], [160, 150]) },
  ];
  const agentTypes = [newAgentType(1, 'walker', 4), newAgentType(2, 'boat', 8, SURFACE.water)];
  for (const types of [agentTypes, agentTypes.slice(0, 1)]) {
    const both = new Comparison({ ...level(400, 300, figures), agentTypes: types }, { slack: 1e-6 });
    for (const { name } of types) {
      both.navigator(name);
      wander(both, seeded(FIRST_SEED), 60);
    }
    expect(both.finish().linked).toBeGreaterThan(0);
  }
});

cppTest('an end does not snap across a hole that is drawn over an overpass, as in TypeScript', () => {
  // The strip between the wall and the hole is too narrow for the body, and the ground beyond the hole is nearest.
  const bridge = area(AREA.road, box(100, 100, 300, 200), true);
  const figures = [bridge, area(AREA.notWalkable, box(196, 0, 198, 300)), box(150, 0, 192, 300)];
  const both = new Comparison(withBody(level(400, 300, figures), 4), { slack: 1e-6 });
  both.navigator('body');
  for (const x of [195, 199]) both.route(at(x, 150), at(350, 150));
  expect(both.finish()).toMatchObject({ complete: 1, 'off-mesh': 1 });
});

cppTest.each(seeds(3))('ends snap as in TypeScript, among tiles, shapes, doors and water (seed %i)', (seed) => {
  const between = seeded(seed);
  const shape = () => messyFigure(between, 320, 320, 60);
  const project = level(320, 320, [], { rows: messyRows(between, 20, 20, '............#/~') });
  const figures = [shape(), shape(), shape(), door('a', shape()), area(AREA.water, shape()), area(AREA.water, shape())];
  const both = new Comparison(withBody(withFigures(project, figures), pick(between, [6, 9, 12])), { slack: 1e-6 });
  both.navigator('body');
  for (let i = 0; i < 400; i++) {
    const point = scatter(between, both.scene.bounds);
    both.route(point, point);
  }
  const seen = both.finish();
  expect(Math.min(seen.moved, seen['off-mesh'])).toBeGreaterThan(0);
});

cppTest.each(['Village', 'Dungeon'])('the Keep’s %s gives TypeScript’s routes', async (scene) => {
  const bytes = await keepBytes();
  const both = new Comparison(readPack(bytes).project, { bytes, scene });
  for (const agent of ['small', 'large']) {
    both.navigator(agent);
    wander(both, seeded(FIRST_SEED), 12);
  }
  expect(both.finish().complete).toBeGreaterThan(0);
});

const ask = (figures, radius, ...commands) =>
  probeScene(bytesOf(withBody(level(400, 300, figures), radius)), [['navigator', 'body'], ...commands]).slice(1);
const findPath = (fromX, fromY, toX, toY, partial = false) => ['findPath', fromX, fromY, 0, toX, toY, 0, partial];

cppTest('a route bends at a border by Snell’s law', () => {
  // The sines are 4/5 and 3/5, so the legs are 100 at a cost of 3 and 100 at a cost of 4.
  const [, path] = ask(
    [area(AREA.terrain, box(0, 160, 400, 300))],
    0,
    ['navigator', 'body', 'cost', 'Walkable', 3, 'cost', 'Terrain', 4],
    findPath(100, 100, 240, 240),
  );
  expect(path.cost).toBeCloseTo(700, 1);
  expect(Math.abs(path.points[1].x - 180)).toBeLessThan(1);
});

cppTest.each([
  ['a fence', line([10, 0], [10, 300])],
  ['a shut door', door('gate', box(10, 0, 11, 300))],
  ['a ditch', area(AREA.water, box(10, 0, 11, 300))],
])('an end does not snap across %s', (_, barrier) => {
  const [behind, before] = ask([barrier], 8, findPath(9, 150, 200, 150), findPath(12, 150, 200, 150));
  expect([behind.status, before.status]).toEqual(['off-mesh', 'complete']);
});

cppTest('a navigator follows a door as it opens and shuts', () => {
  const through = findPath(50, 150, 350, 150, true);
  const [shut, , open, isOpen, , shutAgain] = ask(
    [door('gate', box(200, 0, 210, 300))],
    4,
    through,
    ['setDoor', 'gate', true],
    through,
    ['isDoorOpen', 'gate'],
    ['setDoor', 'gate', false],
    through,
  );
  expect([shut.status, open.status, open.length, isOpen]).toEqual(['partial', 'complete', 300, true]);
  expect(shut.points.at(-1).x).toBeCloseTo(196, 1);
  expect(shutAgain).toEqual(shut);
});

cppTest('an end that is not a place is invalid, and one far away is merely off the mesh', () => {
  const paths = ask(
    [],
    4,
    findPath('nan', 0, 9, 9),
    findPath(9, 9, 0, 'inf'),
    ['findPath', 9, 9, 77, 9, 9, 0],
    findPath(9, 9, 1e308, -1e308),
    findPath(9, 9, 1e308, 1e308, true),
  );
  expect(paths.map(({ status }) => status)).toEqual(['invalid', 'invalid', 'invalid', 'off-mesh', 'partial']);
  expect(paths[4].points.at(-1)).toMatchObject({ x: expect.closeTo(396, 1), y: expect.closeTo(296, 1) });
});

cppTest.each([
  [['navigator', 'imp'], 'Unknown agent type "imp". Known: "body".'],
  [['navigator', 'body', 'exclude', 'Lava'], 'Unknown area type "Lava". Known: "Walkable", '],
  [['navigator', 'body', 'cost', 'Lava', 1], 'Unknown area type "Lava".'],
  [['navigator', 'body', 'cost', 'Road', 0], 'The cost of "Road" must be a finite number above zero.'],
  [['navigator', 'body', 'cost', 'Road', 'nan'], 'The cost of "Road" must be a finite number above zero.'],
  [['setDoor', 'hatch', true], 'Unknown door "hatch". There are none.'],
  [['setLink', 'rope', true], 'Unknown link "rope". Known: "link 1".'],
  [['scene', 'Attic'], 'Unknown scene "Attic". Known: "Room".'],
])('%j is refused with the cause', (command, message) => {
  expect(ask([link('', [9, 9], [90, 9])], 4, command)[0]).toContain(message);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { at, box, door, link, messyFigure, messyRows, pick, seeded } from '../../bake/testing/scenes.ts';
import { writePack } from '../../pack/write.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { loadPack } from '../../runtime/load-pack.ts';
import { level, packOf, withBody } from '../testing/play.ts';
import { withIndexes } from '../testing/with-indexes.ts';
import { estimateIndex } from './build-index.ts';
import { packSpan, pseudoAngleOf, spanContains } from './pseudo-angle.ts';

const indexed = (project) => withIndexes(bakeProject({ project, images: new Map(), warnings: [] }));
/** A route that is looked up needs no expansions, and these need more than one. */
const isLookedUp = (navigator, from, to) => navigator.startSearch(from, to).advance(1) !== null;

function town(between, radius) {
  const rows = messyRows(between, 40, 40, `${'.'.repeat(pick(between, [6, 30]))}#`);
  const figures = Array.from({ length: pick(between, [0, 12]) }, () => messyFigure(between, 320, 320));
  return withBody(level(320, 320, figures, { tile: 8, rows }), radius);
}

test('a route that is looked up is as short as one that is searched for, from open ground, walls and corners', () => {
  const counts = { routes: 0, lookedUp: 0 };
  const property = fc.property(fc.nat().map(seeded), fc.constantFrom(0, 2, 4), (between, radius) => {
    const project = town(between, radius);
    const [quick, slow] = [packOf(project).scene(), new LiveScene(project, project.scenes[0])].map((s) =>
      s.navigator(),
    );
    const anywhere = () => at(between(0, 320), between(0, 320));
    const onGrid = () => at(4 * Math.floor(between(0, 80)), 4 * Math.floor(between(0, 80)));
    const onCorner = () => pick(between, slow.findPath(anywhere(), anywhere()).points) ?? anywhere();
    for (let trip = 0; trip < 30; trip++) {
      const [from, to] = [0, 1].map(() => pick(between, [anywhere, onGrid, onCorner])());
      const [got, expected] = [quick.findPath(from, to), slow.findPath(from, to)];
      expect(got.status).toBe(expected.status);
      expect(got.length).toBeCloseTo(expected.length, 3);
      if (expected.points.length < 6) continue;
      expect(slow.isValid(got)).toBe(true);
      counts.routes++;
      counts.lookedUp += Number(isLookedUp(quick, from, to));
    }
  });
  fc.assert(property, { seed: 9, numRuns: Number(process.env.RUNS ?? 10), endOnFailure: true });
  expect(counts.lookedUp / counts.routes).toBeGreaterThan(0.9);
});

const [from, to] = [at(20, 24), at(300, 24)];
const rows = ['....#.........#.....', '....#.........#.....', '....#....#....#.....', '.........#..........'];
const slalom = (...figures) => packOf(withBody(level(320, 128, figures, { rows }), 4)).scene();

test('it stands while nothing new crosses it, and is searched for once something does', () => {
  const scene = slalom(door('far', box(0, 110, 20, 120)));
  const before = scene.navigator().findPath(from, to);
  scene.addObstacle({ x: 160, y: 110, radius: 5 });
  expect([isLookedUp(scene.navigator(), from, to), scene.navigator().findPath(from, to)]).toEqual([true, before]);
  const crate = scene.addObstacle({ x: 72, y: 56, radius: 12 });
  expect(isLookedUp(scene.navigator(), from, to)).toBe(false);
  expect(scene.navigator().findPath(from, to).length).toBeGreaterThan(before.length + 5);
  scene.removeObstacle(crate);
  expect([isLookedUp(scene.navigator(), from, to), scene.navigator().findPath(from, to)]).toEqual([true, before]);
});

test('it stands beside a link or a changed tile that is too far out of the way to matter', () => {
  const project = level(320, 1280, [link('ferry', [20, 1200], [300, 1200], { cost: 1 })], {
    rows: [...rows, ...Array(70).fill(''), '#'],
  });
  const scene = packOf(withBody(project, 4)).scene();
  scene.setTile('Tiles', 0, 74, 0);
  expect(isLookedUp(scene.navigator(), from, to)).toBe(true);
});

test('it stands beside new walls, however near they are, and a route that meets one is searched for', () => {
  const scene = slalom();
  const before = scene.navigator().findPath(from, to);
  const wall = scene.tileAt('Tiles', 4, 0);
  for (const column of [2, 7, 12, 17]) scene.setTile('Tiles', column, 5, wall);
  expect([isLookedUp(scene.navigator(), from, to), scene.navigator().findPath(from, to)]).toEqual([true, before]);
  scene.setTile('Tiles', 4, 3, wall);
  expect(scene.navigator().findPath(from, to).length).toBeGreaterThan(before.length + 5);
});

test('among crates and shut doors, routes from a pack are as short as those that are searched for', () => {
  const property = fc.property(fc.nat().map(seeded), (between) => {
    const anywhere = () => at(between(0, 320), between(0, 320));
    const gates = [anywhere(), anywhere()].map(({ x, y }) => door('gate', box(x, y, x + 70, y + 4), { open: true }));
    const project = withBody(
      level(320, 320, gates, { tile: 4, rows: messyRows(between, 80, 80, `${'.'.repeat(60)}#`) }),
      2,
    );
    const scenes = [packOf(project).scene(), new LiveScene(project, project.scenes[0])];
    for (let trip = 0; trip < 40; trip++) {
      const [start, goal, crate] = [anywhere(), anywhere(), { ...anywhere(), radius: between(2, 14) }];
      const [got, expected] = scenes.map((scene) => {
        scene.setDoor('gate', trip % 10 < 3);
        if (trip % 4 === 3) scene.addObstacle(crate);
        return scene.navigator().findPath(start, goal);
      });
      expect(got.length).toBeCloseTo(expected.length, 3);
      expect(got.status !== 'complete' || scenes[1].navigator().isValid(got)).toBe(true);
    }
  });
  fc.assert(property, { seed: 11, numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true });
});

test('a broken wall and a link that is switched on are not missed', () => {
  const broken = slalom();
  for (const column of [4, 14]) broken.setTile('Tiles', column, 1, 0);
  expect(broken.navigator().findPath(from, to).length).toBe(280);
  const linked = slalom(link('chute', [20, 10], [300, 10], { cost: 1, enabled: false }));
  expect(isLookedUp(linked.navigator(), from, to)).toBe(true);
  linked.setLink('chute', true);
  expect(linked.navigator().findPath(from, to).cost).toBe(29);
});

test('wrong numbers in an index never hang or crash a query', () => {
  const between = seeded(1);
  const project = town(between, 2);
  const baked = indexed(project);
  const { index } = baked.scenes[0].meshes[0];
  for (const values of [index.sightings, index.labelHub, index.labelNext, index.labelDistance]) {
    for (let i = 0; i < values.length; i += 7) values[i] = pick(between, [0, 5, 2 ** 31, values[i] + 2, Number.NaN]);
  }
  const [navigator, sound] = [loadPack(writePack(baked)), packOf(project)].map((pack) => pack.scene().navigator());
  for (let trip = 0; trip < 100; trip++) {
    const ends = [0, 1].map(() => at(between(0, 320), between(0, 320)));
    const { status, length } = navigator.findPath(...ends);
    expect([status, Number.isFinite(length)]).toEqual([sound.findPath(...ends).status, true]);
  }
});

test('wide open ground, where every corner sees most of the mesh, is refused from a sample', () => {
  const between = seeded(1);
  const crates = Array.from({ length: 10 }, () => [between(0, 40000), between(0, 40000)]);
  const project = withBody(
    level(
      40960,
      40960,
      crates.map(([x, y]) => box(x, y, x + 16, y + 16)),
    ),
    4,
  );
  const [mesh] = bakeProject({ project, images: new Map(), warnings: [] }).scenes[0].meshes;
  expect(estimateIndex(project, project.scenes[0], mesh)).toBeNull();
});

test('a mesh too intricate for the limits gets no index', () => {
  const specks = Array.from({ length: 170 }, (_, row) => (row % 2 ? '.#' : '..').repeat(85));
  expect(indexed(withBody(level(2720, 2720, [], { rows: specks }), 2)).scenes[0].meshes[0].index).toBeNull();
});

test('a span contains the directions between its sides, across the wrap too', () => {
  const span = packSpan(pseudoAngleOf(10, -1), pseudoAngleOf(10, 1));
  const holds = ([dx, dy]) => spanContains(span, pseudoAngleOf(dx, dy));
  expect(
    [
      [1, 0],
      [20, 2],
      [30, -3],
      [9, 1],
      [9, -1],
      [-1, 0],
    ].map(holds),
  ).toEqual([true, true, true, false, false, false]);
});

import { expect, test } from 'vitest';
import {
  area,
  at,
  box,
  door,
  line,
  link,
  messyFigure,
  messyProject,
  priced,
  seeded,
} from '../../bake/testing/scenes.ts';
import { lineLength } from '../../geometry/point.ts';
import { meshPointAt } from '../../navigation/ground/snap.ts';
import { level, withBody } from '../../navigation/testing/play.ts';
import { LiveProject } from '../../runtime/live-project.ts';
import { AREA } from '../../scene/defaults.ts';
import { complete } from '../../sliced.ts';
import { arrivalAt, findReach } from './reach.ts';
import { rasteriseReach } from './reach-raster.ts';

const sceneOf = (project, radius = 0, more = {}) => new LiveProject(withBody(project, radius, more)).scene();
const reachIn = (scene, start) => complete(findReach(scene.navigator().space(), start));

/** Pairs of what Reach and findPath say about random points of the ground. */
function* comparisons(scene, between) {
  const navigator = scene.navigator();
  const [field] = navigator.space().fields;
  const points = Array.from({ length: 60 }, () => at(between(0, 300), between(0, 280))).filter(
    (point) => field.rate[meshPointAt(field, point)?.polygons[0]] < Infinity,
  );
  const reach = points.length && reachIn(scene, points[0]);
  for (const point of points) {
    const [arrival, path] = [arrivalAt(reach, point), navigator.findPath(points[0], point)];
    expect(arrival !== null).toBe(path.status === 'complete');
    if (arrival) yield [arrival, path];
  }
}

test('on random levels of one cost, with links, its routes are within a quarter of a tile of those of findPath', () => {
  let compared = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const between = seeded(seed);
    const point = () => [between(0, 300), between(0, 280)];
    const solids = Array.from({ length: 25 }, () => messyFigure(between, 300, 280, 60));
    const links = [link('a', point(), point(), { oneWay: true, cost: 20 }), link('b', point(), point())];
    for (const [arrival, path] of comparisons(
      sceneOf(level(300, 280, [...solids, ...links], { tile: 8 }), seed % 5),
      between,
    )) {
      expect(arrival.cost, `seed ${seed}`).toBeGreaterThan(path.cost - 1e-3);
      expect(arrival.cost, `seed ${seed}`).toBeLessThan(path.cost + 2);
      expect(Math.abs(arrival.length - lineLength(path.points)), `seed ${seed}`).toBeLessThan(2);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(500);
});

test('on random levels with area costs and doors, its routes cost what those of findPath cost', () => {
  let compared = 0;
  for (let seed = 1; seed <= 3; seed++) {
    const project = priced(messyProject(seed), { [AREA.road]: 0.5, [AREA.terrain]: 3, [AREA.shore]: 1.5 });
    for (const [arrival, path] of comparisons(sceneOf(project, seed % 3), seeded(seed))) {
      expect(arrival.cost, `seed ${seed}`).toBeGreaterThan(path.cost / 1.02 - 0.01);
      expect(arrival.cost, `seed ${seed}`).toBeLessThan(path.cost * 1.01 + 1);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(50);
});

test('an NPC takes as long as it says, on a detour round expensive ground and over a link', () => {
  const figures = [area(AREA.terrain, box(80, 0, 160, 120)), box(240, 0, 260, 200), link('leap', [230, 30], [270, 30])];
  const scene = sceneOf(priced(level(400, 200, figures), { [AREA.terrain]: 9 }), 4, { speed: 50 });
  const [start, goal] = [at(20, 20), at(380, 180)];
  const simulation = scene.createSimulation();
  const npc = simulation.spawn({ agent: 'body', at: start });
  npc.moveTo(goal);
  while (npc.progress !== 'arrived' && simulation.time < 60) simulation.step(1 / 60);
  expect(arrivalAt(reachIn(scene, start), goal).length / 50).toBeCloseTo(simulation.time, 0);
  expect(simulation.time).toBeGreaterThan(10);
});

test('a shut door stops a body that lacks its key', () => {
  const project = level(200, 100, [door('gate', box(90, 0, 110, 100), { key: 'brass' })]);
  const beyond = (more) => arrivalAt(reachIn(sceneOf(project, 4, more), at(20, 50)), at(180, 50));
  expect(beyond({})).toBeNull();
  expect(beyond({ abilities: ['brass'] }).length).toBeCloseTo(160, 0);
});

test('a start with no ground near it reaches nothing', () => {
  expect(reachIn(sceneOf(level(200, 200, [box(20, 20, 180, 180)])), at(100, 100))).toBeNull();
});

test('pixels on either side of a wall with no thickness have their own lengths, however large they are', () => {
  const scene = sceneOf(level(200, 200, [line([100, 0], [100, 180]), line([0, 160], [40, 160], [40, 200])]));
  const view = { left: 0, top: 0, pixel: 20, width: 11, height: 10 };
  const values = complete(rasteriseReach(reachIn(scene, at(90, 10)), view));
  expect(values[3]).toBeCloseTo(20, 0);
  expect(values[5]).toBeCloseTo(2 * Math.hypot(10, 170), 0);
  expect(values[9 * 11]).toBe(Infinity);
  expect(values[10]).toBeNaN();
});

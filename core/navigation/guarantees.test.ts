import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area, at, box, circle, line, pick, polygon, priced, seeded } from '../bake/testing/scenes.ts';
import { distance } from '../geometry/point.ts';
import { LiveScene } from '../runtime/live-scene.ts';
import { AREA } from '../scene/defaults.ts';
import { level, packOf, withBody } from './testing/play.ts';
import { clearanceMeter, costMeter, referenceRouter } from './testing/reference.ts';

const RUNS = Number(process.env.RUNS ?? 24);
const SIZE = 260;

/** Half on a coarse grid, so that corners line up and routes graze several at once. */
function clutter(between, count) {
  const grain = pick(between, [0.001, 20]);
  const snap = (low, high) => Math.round(between(low, high) / grain) * grain;
  return Array.from({ length: count }, () => {
    const [x, y] = [snap(0, SIZE), snap(0, SIZE)];
    const near = () => [x + snap(-60, 60), y + snap(-60, 60)];
    return pick(between, [
      () => box(x, y, x + snap(10, 90), y + snap(10, 30), grain > 1 ? 0 : between(0, 360)),
      () => circle(x, y, snap(10, 24)),
      () => polygon(near(), near(), near(), near()),
      () => line(near(), near()),
    ])();
  });
}

/** Checks routes between free points against guarantees 1 to 3. Returns how many there were. */
function judgeRoutes(project, radius, between, excess) {
  const margin = 1.09 * radius + 0.25;
  // Not from a pack, so that every route is searched for. The index is held to the search in its own tests.
  const navigator = new LiveScene(withBody(project, radius), project.scenes[0]).navigator();
  const [clearance, price, best] = [
    clearanceMeter(project.scenes[0]),
    costMeter(project),
    referenceRouter(project, margin),
  ];
  const free = Array.from({ length: 60 }, () => at(between(0, SIZE), between(0, SIZE))).filter(
    (p) => clearance(p, p) > margin,
  );
  let routes = 0;
  for (const [i, from] of free.slice(1, 9).entries()) {
    const path = navigator.findPath(from, free[i]);
    expect(navigator.reachable(from, free[i])).toBe(path.status === 'complete');
    expect(path.status === 'complete' ? path.cost : Infinity).toBeLessThanOrEqual(best(from, free[i]) * excess + 1e-6);
    if (path.status !== 'complete') continue;
    const legs = path.points.slice(1).map((point, k) => [path.points[k], point]);
    const sum = (measure) => legs.reduce((total, [a, b]) => total + measure(a, b), 0);
    expect([path.points[0], path.points.at(-1)]).toEqual([from, free[i]]);
    for (const [a, b] of legs) expect(clearance(a, b)).toBeGreaterThan(Math.max(0, radius - 0.05));
    expect(path.length).toBeCloseTo(sum(distance), 6);
    expect(path.cost / sum(price)).toBeCloseTo(1, 2);
    expect(navigator.isValid(path)).toBe(true);
    routes++;
  }
  return routes;
}

test('routes keep clear of solids, and are no longer than brute force finds for a slightly wider body', () => {
  let routes = 0;
  const property = fc.property(fc.nat(), fc.constantFrom(0, 2, 5, 10), (seed, radius) => {
    const between = seeded(seed);
    routes += judgeRoutes(level(SIZE, SIZE, clutter(between, 10), { tile: 4 }), radius, between, 1);
  });
  fc.assert(property, { seed: 4, numRuns: RUNS, endOnFailure: true });
  expect(routes).toBeGreaterThan(4 * RUNS);
});

test('with area costs, routes cost what they say, and at most 2% more than brute force finds', () => {
  let routes = 0;
  const types = [AREA.road, AREA.terrain, AREA.bank];
  const property = fc.property(fc.nat(), fc.constantFrom(0, 6), fc.constantFrom(4, 16, 64), (seed, radius, tile) => {
    const between = seeded(seed);
    const patches = types.map((type) => {
      const [x, y] = [between(30, SIZE - 30), between(30, SIZE - 30)];
      return area(type, box(x, y, x + between(60, 150), y + pick(between, [3, 20, 60]), between(0, 360)));
    });
    const costs = { [AREA.road]: 0.4, [AREA.terrain]: 3, [AREA.bank]: 12 };
    const project = priced(level(SIZE, SIZE, [...clutter(between, 3), ...patches], { tile }), costs);
    routes += judgeRoutes(project, radius, between, 1.02);
  });
  fc.assert(property, { seed: 5, numRuns: RUNS / 3, endOnFailure: true });
  expect(routes).toBeGreaterThan(RUNS);
});

test('so do short routes, at costs from 0.1 to 100', () => {
  const types = [AREA.road, AREA.terrain, AREA.bank];
  const property = fc.property(fc.nat().map(seeded), fc.constantFrom(4, 16, 64), (between, tile) => {
    const costs = Object.fromEntries(types.map((type) => [type, pick(between, [0.1, 0.5, 1.2, 3, 20, 100])]));
    const patches = types.map((type) => {
      const [x, y] = [between(10, 40), between(10, 40)];
      return area(type, box(x, y, x + between(8, 24), y + pick(between, [1, 4, 16]), between(0, 360)));
    });
    const project = priced(level(64, 64, [circle(between(0, 64), between(0, 64), 4), ...patches], { tile }), costs);
    const navigator = packOf(withBody(project, 0)).scene().navigator();
    const [clearance, price] = [clearanceMeter(project.scenes[0]), costMeter(project)];
    const best = referenceRouter(project, 0.25, 1);
    for (let trip = 0; trip < 8; trip++) {
      const [from, reach] = [at(between(16, 48), between(16, 48)), pick(between, [2, 6, 14])];
      const to = at(from.x + between(-reach, reach), from.y + between(-reach, reach));
      if (Math.min(clearance(from, from), clearance(to, to)) < 0.3) continue;
      const { cost, points } = navigator.findPath(from, to);
      expect(cost).toBeLessThanOrEqual(1.02 * best(from, to));
      expect(cost).toBeGreaterThan(0.99 * points.slice(1).reduce((sum, point, i) => sum + price(points[i], point), 0));
    }
  });
  fc.assert(property, { seed: 6, numRuns: RUNS / 3, endOnFailure: true });
});

test.each([0.1, 0.5, 2, 100])('a thin strip that costs %s is crossed as optics says, wherever the ends are', (cost) => {
  const between = seeded(7);
  const project = priced(level(2048, 2048, [area(AREA.road, box(-9, 1000, 2060, 1003))]), { [AREA.road]: cost });
  const navigator = new LiveScene(withBody(project, 0), project.scenes[0]).navigator();
  for (let trip = 0; trip < 60; trip++) {
    const [x, reach] = [between(700, 1300), pick(between, [3, 20, 100, 600])];
    const [from, to] = [at(x, 1000 - between(0, reach)), at(x + between(0, reach), 1003 + between(0, reach))];
    // For each value of Snell's invariant, the cost is bounded from below. The greatest of those bounds is the cost.
    const layers = [
      [1, to.y - from.y - 3],
      [cost, 3],
    ];
    const boundFor = (invariant) =>
      layers.reduce(
        (sum, [rate, depth]) => sum + depth * Math.sqrt(rate ** 2 - invariant ** 2),
        invariant * (to.x - x),
      );
    const least = Math.max(...Array.from({ length: 5001 }, (_, i) => boundFor((i / 5000) * Math.min(1, cost))));
    const excess = navigator.findPath(from, to).cost / least;
    expect(excess).toBeGreaterThan(1 - 1e-6);
    expect(excess).toBeLessThan(1.02);
  }
});

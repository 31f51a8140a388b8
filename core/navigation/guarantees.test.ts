import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area, at, box, circle, line, pick, polygon, priced, seeded } from '../bake/testing/scenes.ts';
import { distance } from '../geometry/point.ts';
import { LiveScene } from '../runtime/live-scene.ts';
import { AREA } from '../scene/defaults.ts';
import { level, withBody } from './testing/play.ts';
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

// The graph's edges differ with the direction, so a route that costs more one way than the other shows a fault in them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area, at, box, circle, line, pick, priced, seeded } from '../../bake/testing/scenes.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { AREA } from '../../scene/defaults.ts';
import { level, withBody } from '../testing/play.ts';

const SIZE = 192;
const TYPES = [AREA.road, AREA.terrain, AREA.bank];

function expectSameBothWays(runs, figuresOf, costsOf) {
  let routes = 0;
  const property = fc.property(fc.nat().map(seeded), (between) => {
    const costs = Object.fromEntries(costsOf(between).map((cost, i) => [TYPES[i], cost]));
    const project = priced(level(SIZE, SIZE, figuresOf(between)), costs);
    const navigator = new LiveScene(withBody(project, 0), project.scenes[0]).navigator();
    for (let trip = 0; trip < 40; trip++) {
      const [from, to] = [0, 1].map(() => at(between(0, SIZE), between(0, SIZE)));
      const [there, back] = [navigator.findPath(from, to), navigator.findPath(to, from)];
      expect([there.status, back.status]).toEqual(
        Array(2).fill(navigator.reachable(from, to) ? 'complete' : 'unreachable'),
      );
      if (there.status !== 'complete') continue;
      expect(Math.max(there.cost / back.cost, back.cost / there.cost)).toBeLessThan(1.02);
      expect(navigator.isValid(there)).toBe(true);
      routes++;
    }
  });
  fc.assert(property, { seed: 12, numRuns: Number(process.env.RUNS ?? runs), endOnFailure: true });
  expect(routes).toBeGreaterThan(300);
}

test('a route costs the same both ways among fences that hide the way out of very dear ground', () => {
  expectSameBothWays(
    60,
    (between) => [
      area(AREA.bank, circle(96, 96, 70)),
      ...Array.from({ length: 12 }, () => {
        const [x, y] = [between(30, 160), between(30, 160)];
        return line([x, y], [x + between(-25, 25), y + between(-25, 25)]);
      }),
    ],
    (between) => [1, 1, pick(between, [5, 100])],
  );
});

test('and on a patchwork of single tiles', () => {
  expectSameBothWays(
    10,
    (between) =>
      Array.from({ length: 100 }, () => {
        const [x, y] = [0, 1].map(() => 16 * Math.floor(between(0, 12)));
        return area(pick(between, TYPES), box(x, y, x + 16, y + 16));
      }),
    (between) => [pick(between, [0.1, 0.5, 0.8]), pick(between, [1.3, 2]), pick(between, [4, 100])],
  );
});

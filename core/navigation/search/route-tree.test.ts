import { expect, test } from 'vitest';
import { area, at, link, messyFigure, priced, seeded } from '../../bake/testing/scenes.ts';
import { LiveProject } from '../../runtime/live-project.ts';
import { startSearch } from '../find-path.ts';
import { level, linksTaken, withBody } from '../testing/play.ts';
import { SharedGoal } from './shared-goal.ts';
import { WorkMeter } from './work-meter.ts';

const SIDE = 900;

/** It has no index, so that every route that is not straight needs a search. */
function messyScene(seed, areaCount) {
  const between = seeded(seed);
  const anywhere = () => at(between(10, SIDE - 10), between(10, SIDE - 10));
  const end = () => Object.values(anywhere());
  const figures = [
    ...Array.from({ length: 40 }, () => messyFigure(between, SIDE, SIDE)),
    ...Array.from({ length: areaCount }, (_, i) => area(i % 2 ? 5 : 6, messyFigure(between, SIDE, SIDE, 200))),
    ...[0, 1, 2].map((i) => link(`link ${i}`, end(), end(), { oneWay: i > 0, cost: 30 })),
  ];
  const scene = new LiveProject(withBody(priced(level(SIDE, SIDE, figures), { 5: 0.5, 6: 4 }), 4)).scene();
  return { scene, navigator: scene.navigator(), anywhere };
}

function pathBy(navigator, meter, from, to, shared?) {
  const search = startSearch(() => navigator.space(), meter, from, to, false, shared);
  for (;;) {
    const path = search.advance(50);
    if (path) return path;
  }
}

test.each([
  ['exactly as much on even ground', 0, 1e-9],
  ['within 1% as much on priced ground', 12, 0.01],
])('routes to a shared goal cost %s as those found alone, also after a change', (_, areaCount, tolerance) => {
  const links = new Set();
  for (let seed = 1; seed <= 4; seed++) {
    const { scene, navigator, anywhere } = messyScene(seed, areaCount);
    const meter = new WorkMeter();
    const [goal, shared] = [navigator.nearestPoint(anywhere()), new SharedGoal(meter)];
    for (let i = 0; i < 40; i++) {
      if (i === 20) scene.addObstacle({ x: goal.x + 45, y: goal.y, radius: 30 });
      const from = anywhere();
      const [path, alone] = [pathBy(navigator, meter, from, goal, shared), navigator.findPath(from, goal)];
      expect([path.status, path.points[0], path.points.at(-1)]).toEqual([
        alone.status,
        alone.points[0],
        alone.points.at(-1),
      ]);
      expect(Math.abs(path.cost - alone.cost)).toBeLessThanOrEqual(tolerance * alone.cost);
      expect(navigator.isValid(path)).toBe(path.status === 'complete');
      for (const name of linksTaken(path)) links.add(name);
    }
  }
  expect(links.size).toBeGreaterThan(1);
});

test('searches that share a goal do less work, though each still sweeps from its start', () => {
  const [alone, together] = [false, true].map((isShared) => {
    const { navigator, anywhere } = messyScene(1, 12);
    const meter = new WorkMeter();
    const [goal, shared] = [navigator.nearestPoint(anywhere()), isShared ? new SharedGoal(meter) : undefined];
    for (let i = 0; i < 400; i++) pathBy(navigator, meter, anywhere(), goal, shared);
    return meter.spent;
  });
  expect(together).toBeLessThan(0.7 * alone);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { area, at, box, door, line, link, messyFigure, priced, seeded } from '../bake/testing/scenes.ts';
import { straightCost } from '../navigation/ground/ray.ts';
import { level, withBody } from '../navigation/testing/play.ts';
import { LiveScene } from '../runtime/live-scene.ts';
import { AREA, SURFACE } from '../scene/defaults.ts';
import { RANKS } from './algorithms.ts';
import { runExperiment, runOwnSearch } from './experiment.ts';
import { nodeAt } from './graph-layout.ts';
import { gridGraph } from './grid-graph.ts';
import { NONE } from './journal.ts';
import { countsAt, openingAt, scoresOf, stateAt } from './replay.ts';
import { search } from './search.ts';

const ALGORITHMS = Object.keys(RANKS);
const GRAPHS = ['grid-1', 'grid-2', 'grid-4', 'mesh', 'regions', 'refined'];
const USUAL = { graph: 'grid-1', algorithm: 'a-star', heuristic: 'euclidean', weight: 1, depthLimit: null };
const cell = (column, row) => at(16 * column + 8, 16 * row + 8);

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function labIn(project, radius = 4, more = {}) {
  const peopled = withBody(project, radius, more);
  const navigator = new LiveScene(peopled, peopled.scenes[0]).navigator('body');
  const space = navigator.space();
  const run = (from, to, settings) => finish(runExperiment(space, from, to, { ...USUAL, ...settings }));
  return { navigator, space, run, summary: (...given) => run(...given).summary };
}

describe('the algorithms, on an empty grid', () => {
  const { run, summary, space } = labIn(level(336, 336, []));

  test('Dijkstra and A* take three diagonal moves and five straight ones', () => {
    for (const settings of [{ algorithm: 'dijkstra' }, { heuristic: 'diagonal' }, { heuristic: 'euclidean' }]) {
      expect(summary(cell(1, 1), cell(9, 4), settings).length).toBeCloseTo(16 * (5 + 3 * Math.SQRT2), 6);
    }
  });

  test('an exact estimate expands only the route, and a weight of zero is Dijkstra', () => {
    expect(summary(cell(1, 1), cell(9, 4), { heuristic: 'diagonal' }).expanded).toBe(9);
    expect(summary(cell(1, 1), cell(9, 4), { algorithm: 'greedy' }).expanded).toBe(9);
    // Within 2 cells' walk lie the start, its eight neighbours, and four that tie with the goal.
    for (const settings of [{ weight: 0 }, { algorithm: 'dijkstra' }]) {
      const { expanded } = summary(cell(10, 10), cell(12, 10), settings);
      expect(expanded).toBeGreaterThan(9);
      expect(expanded).toBeLessThanOrEqual(13);
    }
  });

  test('breadth-first closes square rings, and depth-first runs to the wall', () => {
    const [rings] = run(cell(10, 10), cell(20, 20), { algorithm: 'breadth-first' }).replay().searches;
    expect(countsAt(rings, 25)).toEqual({ closed: 25, open: 49 - 25 });
    expect(stateAt(rings, nodeAt(rings, cell(8, 12)), 25)).toBe('closed');
    expect(stateAt(rings, nodeAt(rings, cell(7, 12)), 25)).toBe('open');
    expect(openingAt(rings, nodeAt(rings, cell(6, 12)), 25)).toBe(NONE);
    const [dive] = run(cell(10, 10), cell(0, 0), { algorithm: 'depth-first' }).replay().searches;
    expect(dive.nodes.closedAt[nodeAt(dive, cell(20, 10))]).toBe(11);
  });

  test.each([
    ['manhattan', 1, 16 * 7],
    ['diagonal', 1, 16 * (1 + 3 * Math.SQRT2)],
    ['euclidean', 1, 16 * 5],
    ['euclidean', 2.5, 16 * 12.5],
  ])('%s at weight %d scores a cell 4 across and 3 down from the goal', (heuristic, weight, h) => {
    const [layout] = run(cell(1, 1), cell(6, 4), { heuristic, weight }).replay().searches;
    const scores = scoresOf(layout, openingAt(layout, nodeAt(layout, cell(2, 1)), 1));
    expect([scores.g, scores.h, scores.f]).toEqual([16, expect.closeTo(h, 3), expect.closeTo(16 + h, 3)]);
  });

  test.each(ALGORITHMS)('%s reaches a goal six moves off with a depth limit of 6, and not of 5', (algorithm) => {
    expect(summary(cell(10, 10), cell(4, 13), { algorithm, depthLimit: 6 }).outcome).toBe('found');
    expect(summary(cell(10, 10), cell(4, 13), { algorithm, depthLimit: 5 }).outcome).toBe('too-deep');
  });

  test('a search pauses, and stops when its journal is full', () => {
    const graph = gridGraph(space, space.snap(cell(0, 0)), space.snap(cell(20, 20)), 4);
    const work = search(graph, { ...USUAL, algorithm: 'breadth-first' }, 1, 1000);
    expect(work.next().done).toBe(false);
    const { outcome, journal } = finish(work);
    expect(outcome).toBe('too-long');
    expect(journal.openings.node.length).toBeLessThan(1000 + 8);
  });

  test('bad settings are refused by name', () => {
    expect(() => run(cell(0, 0), cell(1, 1), { weight: -1 })).toThrow('The weight must be');
    expect(() => run(cell(0, 0), cell(1, 1), { depthLimit: 1.5 })).toThrow('The depth limit must be');
  });
});

describe('the grid', () => {
  test('a gap that holds no cell centre opens at a finer resolution', () => {
    // The body's centre has from y = 57 to 59 in the first gap, and to 61 in the second.
    const gapTo = (bottom) => labIn(level(160, 160, [box(32, 0, 128, 53), box(32, bottom, 128, 160)]));
    const outcomes = ({ summary }) =>
      GRAPHS.slice(0, 4).map((graph) => summary(cell(1, 1), cell(8, 1), { graph }).outcome);
    expect(outcomes(gapTo(63))).toEqual(['no-route', 'no-route', 'found', 'found']);
    expect(outcomes(gapTo(65))).toEqual(['no-route', 'found', 'found', 'found']);
    expect(gapTo(63).summary(at(80, 58), cell(8, 1)).outcome).toBe('off-grid');
  });

  test('a thin wall between two open cells is not stepped over, and the search floods its side', () => {
    const { summary } = labIn(level(160, 160, [line([64, 0], [64, 160])]), 2);
    expect(summary(cell(1, 1), cell(8, 1))).toEqual({ outcome: 'no-route', expanded: 4 * 10 });
  });

  test('one that is too large is refused, with its size', () => {
    const { summary } = labIn(level(16 * 600, 16 * 500, []));
    const tooLarge = { outcome: 'too-large', cells: 2400 * 2000, expanded: 0 };
    expect(summary(cell(0, 0), cell(5, 0), { graph: 'grid-4' })).toEqual(tooLarge);
    expect(summary(cell(0, 0), cell(5, 0), { graph: 'grid-1' }).length).toBe(80);
  });

  test('Dijkstra goes around expensive ground that breadth-first wades through, unless the limit forbids it', () => {
    const { summary } = labIn(priced(level(80, 80, [area(AREA.terrain, box(32, 0, 48, 64))]), { [AREA.terrain]: 20 }));
    const ends = [cell(0, 0), cell(4, 0)];
    expect(summary(...ends, { algorithm: 'dijkstra' }).cost).toBeCloseTo(16 * (4 + 4 * Math.SQRT2), 6);
    expect(summary(...ends, { algorithm: 'dijkstra', depthLimit: 7 }).cost).toBeCloseTo(48 + 16 * 20, 6);
    expect(summary(...ends, { algorithm: 'breadth-first' }).cost).toBeGreaterThanOrEqual(48 + 16 * 20);
  });
});

describe.each(GRAPHS)('%s', (graph) => {
  const [west, east] = [cell(1, 0), cell(18, 0)];
  const corridor = (...figures) => level(320, 16, figures);
  // Finer cells have their centres off the corridor's middle, where a body this wide does not fit.
  const radius = graph === 'grid-1' || !graph.startsWith('grid') ? 7 : 2;
  const along = (project, more) => labIn(project, radius, more).summary(west, east, { graph });
  /** Joining a finer grid takes a step to a centre at each end. */
  const near = (value) =>
    expect.toSatisfy((found) => found >= value - 1e-6 && found <= value + (radius === 7 ? 1 : 24));

  test("prices ground by the agent type's costs, and keeps out of what it forbids", () => {
    const marsh = corridor(area(AREA.terrain, box(96, 0, 160, 16)));
    expect(along(marsh, { costs: { [AREA.terrain]: 3 } })).toMatchObject({ length: near(272), cost: near(272 + 128) });
    expect(along(marsh, { forbiddenAreas: [AREA.terrain] }).outcome).toBe('no-route');
  });

  test('passes a locked door only with its key', () => {
    const locked = corridor(door('gate', box(150, 0, 160, 16), { key: 'brass' }));
    expect(along(locked).outcome).toBe('no-route');
    expect(along(locked, { abilities: ['brass'] }).length).toEqual(near(272));
  });

  test('takes a link the way that it runs, at its cost, and leaves it out of the length', () => {
    const roped = (from, to) => corridor(box(144, 0, 176, 16), link('rope', from, to, { oneWay: true, cost: 10 }));
    expect(along(roped([120, 8], [200, 8]))).toMatchObject({ length: near(192), cost: near(202) });
    expect(along(roped([200, 8], [120, 8])).outcome).toBe('no-route');
  });

  test('changes surface by a link', () => {
    const jetty = corridor(area(AREA.water, box(160, 0, 320, 16)), link('jetty', [136, 8], [184, 8], { cost: 100 }));
    expect(along(jetty, { surfaces: [SURFACE.land, SURFACE.water] }).cost).toEqual(near(224 + 100));
  });

  test('says when the body cannot stand at an end', () => {
    expect(along(corridor(box(200, 0, 320, 16))).outcome).toBe('off-mesh');
  });
});

test.each(ALGORITHMS)('%s on the mesh is pulled taut around the ends of two walls', (algorithm) => {
  const { summary } = labIn(level(300, 200, [line([100, 0], [100, 120]), line([200, 80], [200, 200])]), 0);
  const ends = [at(70, 80), at(230, 120)];
  for (const [from, to] of [ends, ends.toReversed()]) {
    const taut = expect.closeTo(50 + Math.hypot(100, 40) + 50, 0);
    expect(summary(from, to, { graph: 'mesh', algorithm })).toMatchObject({ length: taut, cost: taut });
  }
});

test('region-first refines only within the regions of its coarse route', () => {
  const { run } = labIn(level(1536, 1536, []));
  const polygonsMet = (graph) => run(at(256, 768), at(1280, 768), { graph, algorithm: 'dijkstra' }).replay().searches;
  const [coarse, fine] = polygonsMet('refined');
  expect([coarse.noun, fine.noun]).toEqual(['region', 'polygon']);
  expect(nodeAt(polygonsMet('mesh')[0], at(256, 256))).not.toBe(NONE);
  expect(nodeAt(coarse, at(256, 256))).not.toBe(NONE);
  expect(nodeAt(fine, at(256, 256))).toBe(NONE);
  expect(nodeAt(fine, at(768, 768))).not.toBe(NONE);
});

test("Polku's own search goes round a wall's end, and expands nothing when the regions say no", () => {
  const own = (wall) => finish(runOwnSearch(labIn(level(200, 200, [wall]), 0).space, at(70, 60), at(130, 60)));
  const round = own(line([100, 0], [100, 100])).summary;
  expect(round.length).toBeCloseTo(100, 0);
  expect(round.expanded).toBeGreaterThan(0);
  expect(own(line([100, 0], [100, 200])).summary).toEqual({ outcome: 'no-route', expanded: 0 });
});

test('in any scene routes can be walked, A* matches Dijkstra, and its weight bounds the excess', () => {
  const goalScore = (run) => {
    const layout = run.replay().searches.at(-1);
    return scoresOf(layout, layout.expansions.at(-1)).g;
  };
  let routes = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const between = seeded(seed);
      const figures = Array.from({ length: 9 }, () => messyFigure(between, 240, 200));
      const marked = figures.map((figure, i) => (i % 3 ? figure : area(AREA.terrain, figure)));
      const { run, space, navigator } = labIn(priced(level(240, 200, marked), { [AREA.terrain]: between(0.5, 4) }));
      const ends = [0, 1].map(() => at(between(0, 240), between(0, 200)));
      for (const graph of ['grid-1', 'grid-2', 'mesh', 'refined']) {
        const best = run(...ends, { graph, algorithm: 'dijkstra' });
        if (!graph.startsWith('grid')) expect(best.summary.outcome === 'found').toBe(navigator.reachable(...ends));
        if (best.summary.outcome !== 'found') continue;
        routes++;
        for (const algorithm of ALGORITHMS) {
          const found = run(...ends, { graph, algorithm });
          const points = found.replay().route.flat();
          expect(navigator.isValid({ points })).toBe(true);
          const legs = points.slice(1).map((point, i) => straightCost(space.snap(points[i])[0], point));
          // Along a border a ray pays the cheaper side's rate, so it may come to less.
          expect(legs.reduce((sum, leg) => sum + leg)).toBeLessThan(found.summary.cost + 1e-3);
          if (graph !== 'refined') expect(goalScore(found)).toBeGreaterThan(goalScore(best) - 1e-3);
        }
        expect(goalScore(run(...ends, { graph }))).toBeCloseTo(goalScore(best), 2);
        if (graph === 'refined') continue;
        expect(goalScore(run(...ends, { graph, weight: 2 }))).toBeLessThanOrEqual(2 * goalScore(best));
      }
    }),
    { seed: 6, numRuns: 25 },
  );
  expect(routes).toBeGreaterThan(40);
}, 60_000);

import { expect, test } from 'vitest';
import { area, at, box, link, priced } from '../bake/testing/scenes.ts';
import { AREA } from '../scene/defaults.ts';
import { mendPath } from './mend-path.ts';
import { WorkMeter } from './search/work-meter.ts';
import { level, linksTaken, navigatorIn } from './testing/play.ts';

const ENDS = { start: at(20, 100), goal: at(980, 100) };
const hall = (...figures) => navigatorIn(priced(level(1008, 208, figures), { [AREA.terrain]: 3 }), 0);
const mend = (navigator, old, ends = ENDS, budget = 1e6) =>
  mendPath(navigator.space(), old, ends, new WorkMeter(), budget);
/** A point every 120 units, so that legs far from a change can be told from new ones. */
const STRAIGHT = {
  status: 'complete',
  points: Array.from({ length: 9 }, (_, i) => at(20 + 120 * i, 100)),
  length: 960,
  cost: 960,
};
const columnsOf = (path) => path.points.map(({ x }) => Math.round(x));

test('a path that is still valid keeps its points, and is priced anew', () => {
  const mended = mend(hall(area(AREA.terrain, box(300, 0, 400, 208))), STRAIGHT);
  expect(mended).toEqual({ ...STRAIGHT, cost: expect.closeTo(860 + 3 * 100) });
});

test('a blocked leg and its neighbours get a detour, and far legs stay', () => {
  const navigator = hall(box(430, 40, 450, 208));
  const mended = mend(navigator, STRAIGHT);
  expect(columnsOf(mended)).toEqual([20, 140, 430, 450, 740, 860, 980]);
  expect(mended.length).toBeCloseTo(120 + 2 * Math.hypot(290, 60) + 20 + 240, 1);
  expect(mended.cost).toBeCloseTo(mended.length);
  expect(navigator.isValid(mended)).toBe(true);
});

test('a point that is now inside a solid is left out', () => {
  expect(columnsOf(mend(hall(box(490, 40, 510, 208)), STRAIGHT))).toEqual([20, 140, 490, 510, 860, 980]);
});

test('of one long leg, only the part near the solid is replaced', () => {
  const long = { ...STRAIGHT, points: [ENDS.start, ENDS.goal] };
  expect(columnsOf(mend(hall(box(130, 40, 150, 208)), long))).toEqual([20, 130, 150, 500, 980]);
});

test('a moved end is joined to the old path, unless it has gone far', () => {
  const { points } = mend(hall(), STRAIGHT, { ...ENDS, goal: at(970, 150) });
  expect(points).toEqual([...STRAIGHT.points.slice(0, 6), at(970, 150)]);
  expect(mend(hall(), STRAIGHT, { start: ENDS.goal, goal: ENDS.start })).toBeNull();
});

test('a link is kept while it is there, and walked around once it is gone', () => {
  const wall = box(490, 4, 510, 208);
  const linked = hall(wall, link('ladder', [480, 100], [520, 100], { cost: 5 }));
  const old = linked.findPath(ENDS.start, ENDS.goal);
  expect(linksTaken(old)).toEqual(['ladder']);
  expect(mend(linked, old)).toEqual({ ...old, cost: expect.closeTo(old.cost) });
  expect(columnsOf(mend(hall(wall), old))).toEqual([20, 480, 490, 490, 510, 510, 520, 980]);
});

test('there is no mended path when the way is shut, or the budget is too small', () => {
  expect(mend(hall(box(430, 0, 450, 208)), STRAIGHT)).toBeNull();
  expect(mend(hall(box(430, 40, 450, 208), area(AREA.terrain, box(600, 0, 620, 208))), STRAIGHT, ENDS, 1)).toBeNull();
});

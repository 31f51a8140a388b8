import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ellipseRuns, floodRuns, mergeRuns, withPainting } from './cell-runs.ts';
import { gridFromBlocks } from './cells.ts';

const cellsOf = (runs) =>
  runs.flatMap(({ row, left, right }) => Array.from({ length: right - left }, (_, step) => `${left + step},${row}`));

test('a flood reaches what a cell-by-cell search does, once each, across chunks', () => {
  const range = { left: -4, top: -4, right: 4, bottom: 4 };
  const holds = fc.property(
    fc.array(fc.constantFrom(0, 0, 0, 1, 2 ** 31), { minLength: 64, maxLength: 64 }),
    (cells) => {
      const at = (x, y) => (x >= -4 && x < 4 && y >= -4 && y < 4 ? cells[(y + 4) * 8 + x + 4] : null);
      const reached = new Map([['0,0', [0, 0]]]);
      for (const [x, y] of reached.values()) {
        for (const next of [
          [x + 1, y],
          [x - 1, y],
          [x, y + 1],
          [x, y - 1],
        ])
          if (at(...next) === at(0, 0)) reached.set(`${next}`, next);
      }
      expect(cellsOf(floodRuns(gridFromBlocks([{ range, cells }]), range, 0, 0)).sort()).toEqual(
        [...reached.keys()].sort(),
      );
    },
  );
  fc.assert(holds, { seed: 1 });
});

test('an ellipse of any size touches its four sides, and a large one has its area', () => {
  for (let width = 1; width < 12; width++) {
    for (let height = 1; height < 12; height++) {
      const runs = ellipseRuns({ left: 0, top: 0, right: width, bottom: height });
      expect(runs.filter(({ left, right }) => left < right && left + right === width)).toHaveLength(height);
      expect(runs.some(({ left }) => left === 0)).toBe(true);
    }
  }
  expect(cellsOf(ellipseRuns({ left: 0, top: 0, right: 200, bottom: 100 })).length / (Math.PI * 5000)).toBeCloseTo(
    1,
    2,
  );
});

test('a painting copies only the chunks that it changes, and drops those that it empties', () => {
  const runs = mergeRuns([
    { row: 0, left: 0, right: 40 },
    { row: 0, left: -1, right: 2 },
  ]);
  const grid = withPainting({}, { runs, valueAt: () => 5 });
  const erased = withPainting(grid, { runs, valueAt: (column) => (column < 0 ? 0 : 5) });
  expect(Object.keys(grid)).toEqual(['-1,0', '0,0', '1,0']);
  expect(Object.keys(erased)).toEqual(['0,0', '1,0']);
  expect(erased['0,0']).toBe(grid['0,0']);
});

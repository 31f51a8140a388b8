import { expect, test } from 'vitest';
import { clearanceOf, costOf } from './route-quality.ts';

const route = (...xy) => xy.map(([x, y]) => ({ x, y }));
/** 5 x 5 tiles, with a wall from 32 to 48 both ways. */
const grid = { width: 5, height: 5, blocked: Uint8Array.from({ length: 25 }, (_, cell) => Number(cell === 12)) };

test('clearance is the distance to the nearest side or corner of a wall, and zero through one', () => {
  expect(clearanceOf(grid, route([20, 27], [60, 27]))).toBe(5);
  expect(clearanceOf(grid, route([20, 40], [40, 20]))).toBeCloseTo(4 / Math.SQRT2);
  expect(clearanceOf(grid, route([20, 46], [46, 20]))).toBe(0);
  expect(clearanceOf(grid, route([3, 20], [3, 60]))).toBe(3);
});

test('cost is length by area, and the lower along a border', () => {
  // The second tile costs 4, and the third a half.
  const ground = { grid, areas: Uint8Array.from({ length: 25 }, (_, cell) => [0, 3, 1][cell] ?? 0) };
  expect(costOf(ground, route([8, 8], [56, 8]))).toBeCloseTo(8 + 64 + 8 + 8);
  expect(costOf(ground, route([16, 16], [48, 16]))).toBeCloseTo(16 + 8);
});

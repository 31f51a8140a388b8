import { expect, test } from 'vitest';
import { differingPoints } from './route-overlay.ts';

const along = (...heights) => heights.map((y, x) => ({ x, y }));
const columnsOf = (points) => [...new Set(points.map(({ x }) => x))].sort();

test('equal routes differ nowhere', () => {
  expect(differingPoints(along(0, 1, 2), along(0, 1, 2))).toEqual([]);
});

test('a moved corner takes in the points on either side, since both its legs move', () => {
  expect(columnsOf(differingPoints(along(0, 0, 5, 0, 0), along(0, 0, 7, 0, 0)))).toEqual([1, 2, 3]);
});

test('a corner added between two others takes in the leg that it replaces', () => {
  const [a, b, c, d] = along(0, 0, 0, 0);
  expect(columnsOf(differingPoints([a, b, c, d], [a, b, { x: 1.5, y: 9 }, c, d]))).toEqual([1, 1.5, 2]);
});

test('moved ends, and a leg that becomes a link, count as differences', () => {
  expect(columnsOf(differingPoints(along(1, 0, 0, 1), along(2, 0, 0, 2)))).toEqual([0, 1, 2, 3]);
  const linked = along(0, 0, 0, 0).map((point) => (point.x === 1 ? { ...point, link: 'ladder' } : point));
  expect(columnsOf(differingPoints(along(0, 0, 0, 0), linked))).toEqual([0, 1, 2]);
});

import { expect, test } from 'vitest';
import { cellDrawnAt, tileOrderOf } from './draw-order.ts';
import { openJson } from './testing/maps.ts';

test.each([
  ['right-down', [0, 1, 2, 3, 4, 5]],
  ['left-down', [2, 1, 0, 5, 4, 3]],
  ['right-up', [3, 4, 5, 0, 1, 2]],
  ['left-up', [5, 4, 3, 2, 1, 0]],
])('a map with the render order %s is drawn row by row in that order', (renderorder, expected) => {
  const order = tileOrderOf(openJson([], { renderorder }).project.scenes[0]);
  expect(expected.map((_, step) => cellDrawnAt(step, 3, 2, order))).toEqual(expected);
});

import { expect, test } from 'vitest';
import { snapRound } from './snap-round.ts';

/** The points that the first segment runs through after rounding. A segment is x and y of its start, then its end. */
function pathOfFirst(...segments) {
  const { xs, ys, pieces } = snapRound({ ends: segments.flat(), labels: [...segments.keys()] });
  const vertices = pieces.flatMap((_, at) => (at % 3 === 0 && pieces[at + 2] === 0 ? pieces.slice(at, at + 2) : []));
  return [...new Set(vertices)].map((vertex) => `${xs[vertex]},${ys[vertex]}`);
}

test('a segment passes its intersections in its own direction', () => {
  const posts = [
    [3, 0, 3, 9],
    [6, 0, 6, 9],
  ];
  expect(pathOfFirst([0, 5, 9, 5], ...posts)).toEqual(['0,5', '3,5', '6,5', '9,5']);
  expect(pathOfFirst([9, 5, 0, 5], ...posts)).toEqual(['9,5', '6,5', '3,5', '0,5']);
});

test('a segment through the corner of four pixels enters the one to the bottom right, and no other beside it', () => {
  // Both diagonals pass through 5.5, 5.5. The other segments only make the pixels beside them hot.
  expect(pathOfFirst([4, 7, 7, 4], [5, 5, 0, 0], [6, 6, 9, 9])).toEqual(['4,7', '6,6', '7,4']);
  expect(pathOfFirst([4, 4, 7, 7], [6, 5, 9, 0], [5, 6, 0, 9])).toEqual(['4,4', '7,7']);
});

test('an intersection at exactly a half is rounded up, even where doubles fall short of the half', () => {
  // The segments meet at 1, 0.5. In doubles, 49 * (1 / 98) is 0.49999999999999994.
  expect(pathOfFirst([0, 0, 98, 49], [1, 9, 1, 0]).at(-2)).toBe('1,1');
});

import { expect, test } from 'vitest';
import { at } from '../../../../core/bake/testing/scenes.ts';
import { movedEndsNote } from './moved-ends.ts';

test.each([
  [[at(0, 0), at(50, 9), at(100, 0.2)], null],
  [[], null],
  [[at(0, 0), at(97, 4)], 'For this body to fit, the goal is moved by 5.'],
  [[at(0, 12), at(97, 4)], 'For this body to fit, the start is moved by 12 and the goal is moved by 5.'],
])('the note names each end that route %# has moved', (points, note) => {
  expect(movedEndsNote(at(0, 0), at(100, 0), points)).toBe(note);
});

import { expect, test } from 'vitest';
import { readNumber } from './read-number.ts';

test('a typed number may have a point or a comma, and spaces round it', () => {
  expect([' 1.5 ', '1,5', '-3'].map((text) => readNumber(text, {}).value)).toEqual([1.5, 1.5, -3]);
});

test.each([
  ['', {}, 'Type a number.'],
  ['Infinity', {}, 'Type a number.'],
  ['2.5', { whole: true }, 'Type a whole number.'],
  ['0', { above: 0 }, 'It must be above 0.'],
  ['-1', { min: 0 }, 'It must be 0 or more.'],
])('"%s" within %o is refused with a reason', (text, range, problem) => {
  expect(readNumber(text, range)).toEqual({ problem });
});

import { expect, test } from 'vitest';
import { readNumber } from './read-number.ts';

test('a typed number may have a point or a comma, and spaces round it', () => {
  expect([' 1.5 ', '1,5', '-3'].map((text) => readNumber(text, {}).value)).toEqual([1.5, 1.5, -3]);
});

test.each([
  ['1,200', { whole: true }, 1200],
  ['1 200', {}, 1200],
  ['1,200.5', {}, 1200.5],
  ['1.200,5', {}, 1200.5],
  ['-1,200,000', {}, -1_200_000],
  ['0,125', {}, 0.125],
  ['1.200', {}, 1.2],
  ['−3', {}, -3],
])('"%s" within %o is %d', (text, range, value) => {
  expect(readNumber(text, range)).toEqual({ value });
});

test.each([
  ['1,200', {}, 'That can be read in two ways. Type 1200 or 1.2.'],
  ['1.000', { whole: true }, 'That can be read in two ways. Type 1000 or 1.'],
  ['1,2,3', {}, 'Type a number.'],
  ['1 2', {}, 'Type a number.'],
  ['', {}, 'Type a number.'],
  ['Infinity', {}, 'Type a number.'],
  ['2.5', { whole: true }, 'Type a whole number.'],
  ['0', { above: 0 }, 'It must be above 0.'],
  ['-1', { min: 0 }, 'It must be 0 or more.'],
])('"%s" within %o is refused with a reason', (text, range, problem) => {
  expect(readNumber(text, range)).toEqual({ problem });
});

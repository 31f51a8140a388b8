import { expect, test } from 'vitest';
import { frameSide } from './frame-size.ts';

const sideOf = (lines) => frameSide([...lines].map((line) => line === '#'));

test('frames are as small as the clear lines between pictures allow', () => {
  expect(sideOf('..########..'.repeat(4))).toBe(12);
  expect(sideOf('.###.###'.repeat(3))).toBe(8);
  expect(sideOf('.........######.........'.repeat(2))).toBe(24);
  expect(sideOf('#'.repeat(32))).toBe(32);
});

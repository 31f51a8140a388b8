import { expect, test } from 'vitest';
import { openingBounds } from './window-place.ts';

const LAPTOP = { x: 0, y: 0, width: 1280, height: 720 };
const MONITOR = { x: -1920, y: 0, width: 1920, height: 1080 };
const place = { bounds: { x: -1500, y: 100, width: 1000, height: 700 }, maximized: false };

test('the window comes back where it was, unless that screen is gone', () => {
  expect(openingBounds(place, [LAPTOP, MONITOR])).toEqual(place.bounds);
  expect(openingBounds(place, [LAPTOP])).toEqual({ width: 1280, height: 720 });
});

test('a first window does not fill a large screen', () => {
  expect(openingBounds(null, [MONITOR])).toEqual({ width: 1440, height: 900 });
});

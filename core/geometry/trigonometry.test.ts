import { expect, test } from 'vitest';
import { angleFromXAxis, directionAt, widestTurn } from './trigonometry.ts';

const anglesUpTo = (last) => Array.from({ length: 721 }, (_, step) => (last * step) / 720);

test("a direction is the engine's own cosine and sine, over a turn each way", () => {
  for (const angle of [...anglesUpTo(2 * Math.PI), ...anglesUpTo(-2 * Math.PI)]) {
    const { x, y } = directionAt(angle);
    expect(Math.hypot(x - Math.cos(angle), y - Math.sin(angle))).toBeLessThan(2e-15);
  }
});

test.each([1e-6, 1, 1e9])('the angle of a vector %f long is found on both sides of the axis', (length) => {
  for (const angle of [...anglesUpTo(Math.PI), ...anglesUpTo(-Math.PI), 1e-9, Math.PI - 1e-9]) {
    const found = angleFromXAxis(length * Math.cos(angle), length * Math.sin(angle));
    expect(Math.abs(found - Math.abs(angle))).toBeLessThan(2e-15);
  }
});

test("a square's corners overshoot its circle by the rest of the diagonal", () => {
  expect(widestTurn(10, 10 * Math.SQRT2 - 10)).toBeCloseTo(Math.PI / 2, 14);
});

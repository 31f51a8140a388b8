import { expect, test } from 'vitest';
import { createWheelReader } from './wheel.ts';

const wheel = (fields) => ({ deltaX: 0, deltaY: 0, deltaMode: 0, timeStamp: 0, ...fields });

test('a mouse wheel zooms, in pixels or in lines', () => {
  const read = createWheelReader();
  expect(read(wheel({ deltaY: -100 }))).toEqual({ zoom: 1.25 });
  expect(read(wheel({ deltaY: 3, deltaMode: 1 }))).toEqual({ zoom: 0.8 });
});

test('a swipe pans even once it is as fast as a notch, and a pinch zooms', () => {
  const read = createWheelReader();
  expect(read(wheel({ deltaX: 1, deltaY: 3 }))).toEqual({ pan: { x: -1, y: -3 } });
  expect(read(wheel({ deltaY: 120, timeStamp: 16 })).pan.y).toBe(-120);
  expect(read(wheel({ deltaY: -5, ctrlKey: true, timeStamp: 900 })).zoom).toBeGreaterThan(1);
});

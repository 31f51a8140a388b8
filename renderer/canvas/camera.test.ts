import { expect, test } from 'vitest';
import { cameraFitting, screenToMap, zoomedAt } from './camera.ts';

const viewport = { width: 800, height: 600 };

test('zooming keeps the point under the pointer, even at the limit', () => {
  const [camera, pointer] = [
    { x: 100, y: 50, zoom: 2 },
    { x: 700, y: 20 },
  ];
  for (const zoom of [0.5, 8, 1e6]) {
    const zoomed = zoomedAt(camera, { x: 250, y: -90 }, zoom);
    expect(screenToMap(zoomed, viewport, pointer)).toEqual({ x: 250, y: -90 });
  }
});

test('a fitted scene is wholly in view, wherever its bounds start', () => {
  const camera = cameraFitting({ left: -4000, top: -100, right: 61_536, bottom: 300 }, viewport);
  expect(screenToMap(camera, viewport, { x: 0, y: 0 }).x).toBeLessThan(-4000);
  expect(screenToMap(camera, viewport, { x: 800, y: 0 }).x).toBeGreaterThan(61_536);
});

test('a fitted scene ends above the legend, which takes the lowest 38 pixels', () => {
  const camera = cameraFitting({ left: 0, top: 0, right: 100, bottom: 900 }, viewport);
  expect(screenToMap(camera, viewport, { x: 0, y: 0 }).y).toBeLessThan(0);
  expect(screenToMap(camera, viewport, { x: 0, y: 600 - 38 }).y).toBeGreaterThan(900);
});

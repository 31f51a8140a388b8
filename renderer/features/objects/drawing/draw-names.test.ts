import { expect, test } from 'vitest';
import { item } from '../../../../core/bake/testing/scenes.ts';
import { drawNames } from './draw-names.ts';

/** Each drawn name with its middle, at a pixel to the unit and 6 pixels to the letter. */
function namesDrawn(...objects) {
  const drawn = {};
  let middle = [];
  const canvas = {
    measureText: ({ length }) => ({ width: 6 * length }),
    transform(...matrix) {
      middle = matrix.slice(4);
    },
    fillText(text) {
      drawn[text] = middle;
    },
  };
  const context = new Proxy(canvas, { get: (own, key) => own[key] ?? (() => {}) });
  const placed = objects.map((object) => ({ object, offset: { x: 0, y: 0 } }));
  drawNames({ context, pixel: 1, theme: {} }, placed);
  return drawn;
}

test('a name goes above its object, else below, and else is left out', () => {
  const drawn = namesDrawn(item('lantern', 100, 100), item('vault key', 120, 100), item('gold', 110, 100));
  expect(Object.keys(drawn)).toEqual(['lantern', 'vault key']);
  expect(drawn.lantern[0]).toBe(100);
  expect(drawn.lantern[1]).toBeLessThan(100 - 9);
  expect(drawn['vault key'][1]).toBeGreaterThan(100 + 9);
});

test('a name keeps off the badge of the object above', () => {
  expect(namesDrawn(item('lower', 100, 100), item('upper', 100, 80)).lower[1]).toBeGreaterThan(100);
});

test('an object with no name takes no room', () => {
  expect(Object.keys(namesDrawn(item('', 100, 100), item('gold', 100, 100)))).toEqual(['gold']);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISCARD, overlay } from '../geometry/overlay/overlay.ts';
import { turnAt } from '../geometry/overlay/vertices.ts';
import { wrapTriangles } from './wrap-triangles.ts';

test('the fallback fills any patch exactly, holes, pinches and points in line included', () => {
  const ring = fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 8, maxLength: 8 });
  const property = fc.property(fc.array(ring, { minLength: 1, maxLength: 4 }), (holes) => {
    const rings = holes.map((each, label) => ({ ring: each.map((value) => 100 * value), label }));
    const cut = overlay(rings, { left: 0, top: 0, right: 800, bottom: 800 }, (covering) =>
      covering.length ? DISCARD : 0,
    );
    for (const patch of cut.patches) {
      const corners = wrapTriangles(patch.rings, cut);
      const areas = corners.flatMap((a, i) => (i % 3 ? [] : [turnAt(cut, a, corners[i + 1], corners[i + 2])]));
      const whole = patch.rings.flatMap((each) =>
        each.map((vertex, i) => turnAt(cut, each[0], each.at(i - 1), vertex)),
      );
      const sum = (values) => values.reduce((total, value) => total + value, 0);
      expect(Math.min(...areas)).toBeGreaterThan(0);
      expect(sum(areas)).toBe(sum(whole));
    }
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

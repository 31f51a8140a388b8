import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceToOutline, windingAround } from '../geometry/outline.ts';
import { turn } from '../geometry/point.ts';
import { traceCells } from './cell-window.ts';
import { inflateBoundary, inflateOutline, inflateRightAngled } from './inflate.ts';
import { ringInUnits } from './steps.ts';
import { at } from './testing/scenes.ts';

const SAMPLES = Array.from({ length: 400 }, (_, i) => at(6 * (i % 20) - 9.87, 6 * Math.floor(i / 20) - 9.61));

/** The sample points that the inflated shape gets wrong. A negative winding would cancel another solid. */
function wrongSamples(outline, inflation) {
  const { rings, interior } = inflateOutline(outline, inflation);
  const [loops, inside] = [rings.map(ringInUnits), ringInUnits(interior ?? [])];
  return SAMPLES.filter((point) => {
    const winding = loops.reduce((sum, loop) => sum + windingAround(loop, point), 0);
    const isCovered = winding !== 0 || windingAround(inside, point) !== 0;
    const gap = distanceToOutline(outline, point);
    return winding < 0 || (isCovered ? gap > 1.09 * inflation + 0.01 : gap < inflation - 0.01);
  });
}

// Every corner turns clockwise, but the ring goes anticlockwise around a part of the ground.
const KNOT = [at(0, 24), at(16, 12), at(20, 56), at(8, 36), at(76, 0), at(52, 20)];

test.each([0.1, 2, 8])('a polygon that crosses itself while it turns only one way is inflated by %s', (inflation) => {
  let points = KNOT;
  for (let quarter = 0; quarter < 4; quarter++) {
    for (const each of [points, points.toReversed()]) {
      expect(wrongSamples({ points: each, closed: true, radius: 0 }, inflation)).toEqual([]);
    }
    points = points.map(({ x, y }) => at(90 - y, x));
  }
});

test('an inflated polygon or line covers the points near it and no others, and never winds backwards', () => {
  const coordinate = fc.noBias(fc.nat(8)).map((line) => 12 * line);
  const pointList = (minLength) => fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength, maxLength: 7 });
  // Rings that turn only one way look convex at each corner, and rarely come up by chance.
  const turnsOneWay = (ring) => ring.every((point, i) => turn(ring.at(i - 2), ring.at(i - 1), point) >= 0);
  const points = fc.oneof(pointList(1), pointList(6).filter(turnsOneWay));
  const property = fc.property(points, fc.boolean(), fc.constantFrom(0.1, 2, 8, 30), (points, closed, inflation) => {
    expect(wrongSamples({ points, closed, radius: 0 }, inflation)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) });
});

test.each([1 / 64, 3.975, 8, 20])('the boundaries of tiles grow by %f as any other ring does', (inflation) => {
  const cells = fc.array(fc.integer({ min: 0, max: 1 }), { minLength: 36, maxLength: 36 });
  const layout = { offset: { x: -20.5, y: 3 }, cell: { width: 16, height: 12 } };
  fc.assert(
    fc.property(cells, (filled) => {
      for (const ring of traceCells(layout, { left: 0, top: 0, right: 6, bottom: 6 }, Uint32Array.from(filled), 1))
        expect(inflateRightAngled(ring, inflation)).toEqual(inflateBoundary(ring, inflation));
    }),
    { seed: 1, numRuns: 30 },
  );
});

import type { Outline } from './outline.ts';
import { magnitude, type Point } from './point.ts';
import { type Transform, transformPoint } from './transform.ts';
import { directionAt, widestTurn } from './trigonometry.ts';

/** How far, in map units, the polygon that approximates an ellipse may lie outside it. */
const ELLIPSE_SLACK = 0.05;
/** Enough for that slack on an ellipse as large as the largest scene. */
const MAX_STEPS = 2 ** 14;
/** Two scale factors whose relative difference is below this count as equal. */
const EVEN_STRETCH = 1e-9;

/** An ellipse or capsule with its top left at the origin, transformed. Exact while its ends stay circular. */
export function roundedOutline(
  kind: 'ellipse' | 'capsule',
  width: number,
  height: number,
  transform: Transform,
): Outline {
  const [halfWidth, halfHeight] = [Math.abs(width) / 2, Math.abs(height) / 2];
  const shorter = Math.min(halfWidth, halfHeight);
  const radii = kind === 'capsule' ? { x: shorter, y: shorter } : { x: halfWidth, y: halfHeight };
  // The centre of each rounded end lies this far from the middle.
  const straight = { x: halfWidth - radii.x, y: halfHeight - radii.y };
  const place = (x: number, y: number) => transformPoint(transform, { x: width / 2 + x, y: height / 2 + y });

  const [a, b, c, d] = transform;
  const reachX = radii.x * magnitude(a, b);
  const reachY = radii.y * magnitude(c, d);
  const reach = Math.max(reachX, reachY);
  const skew = Math.abs(a * c + b * d) * radii.x * radii.y;
  if (Math.abs(reachX - reachY) <= EVEN_STRETCH * reach && skew <= EVEN_STRETCH * reach * reach) {
    const ends = straight.x || straight.y ? [-1, 1] : [0];
    return { points: ends.map((side) => place(side * straight.x, side * straight.y)), closed: false, radius: reach };
  }

  const longest = skew ? magnitude(reachX, reachY) : reach;
  const widestStep = widestTurn(longest, ELLIPSE_SLACK);
  const steps = Math.min(MAX_STEPS, 4 * Math.max(2, Math.ceil(Math.PI / 2 / widestStep)));
  const outward = 1 / directionAt(Math.PI / steps).x;
  const points: Point[] = [];
  for (let step = 0; step < steps; step++) {
    const direction = directionAt(((step + 0.5) * 2 * Math.PI) / steps);
    const [x, y] = [direction.x * outward, direction.y * outward];
    points.push(place(x * radii.x + Math.sign(x) * straight.x, y * radii.y + Math.sign(y) * straight.y));
  }
  return { points, closed: true, radius: 0 };
}

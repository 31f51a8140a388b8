// A cheapest route from expensive ground to a cheaper border never meets it at a slant beyond the critical angle, as in
// optics. It goes to the border at that angle, and then along it.
import { magnitude, type Point } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { Wedge } from '../ground/mesh-point.ts';

/** The tangent of the critical angle, which is measured from the border's normal. */
export function criticalSlope(rate: number, cheaperRate: number): number {
  return cheaperRate / Math.sqrt(rate * rate - cheaperRate * cheaperRate);
}

/** Where a route from `from`, on the edge's own side, meets the edge on its way to `to`, which lies on the edge. */
export function criticalPoint(field: CostField, edge: number, from: Point, to: Point): Point {
  const { x, y, next, polygonOf } = field.mesh;
  const length = magnitude(x[next[edge]] - x[edge], y[next[edge]] - y[edge]);
  const alongX = (x[next[edge]] - x[edge]) / length;
  const alongY = (y[next[edge]] - y[edge]) / length;
  const ahead = (to.x - from.x) * alongX + (to.y - from.y) * alongY;
  const depth = Math.abs((to.x - from.x) * alongY - (to.y - from.y) * alongX);
  const walked = ahead - Math.sign(ahead) * depth * criticalSlope(field.rate[polygonOf[edge]], field.rateAcross(edge));
  return { x: to.x - walked * alongX, y: to.y - walked * alongY };
}

/**
 * Whether a leg that leaves a node by (dx, dy), across ground that costs `1 / ratio` times as much as the border, is no
 * cheaper than following the border to the next node first. That node is at (nextX, nextY) from this one.
 */
export function isTooSlanted(dx: number, dy: number, length: number, nextX: number, nextY: number, ratio: number) {
  const ahead = dx * nextX + dy * nextY;
  if (ahead <= 0) return false;
  const gap = magnitude(nextX, nextY);
  return 2 * ahead >= gap * (2 * length * ratio + gap * (1 - ratio * ratio)) && length > gap * ratio;
}

/** Whether the wedge is a corner of dearer ground so sharp that every way into it there is past the critical angle. */
export function isNeverCut({ outX, outY, backX, backY }: Wedge, ratio: number): boolean {
  const cosine = (outX * backX + outY * backY) / (magnitude(outX, outY) * magnitude(backX, backY));
  // A blunt corner may be one of many on a curve, which has to be crossed somewhere.
  return cosine > -0.1 && (1 + cosine) / 2 > ratio * ratio;
}

/**
 * Where a route from a node to (dx, dy) leaves the border, as a share of the way to the next node at (nextX, nextY). It is
 * outside 0 to 1 if that is not between the two.
 */
export function departureShare(dx: number, dy: number, nextX: number, nextY: number, ratio: number): number {
  const across = Math.abs(dx * nextY - dy * nextX);
  return (dx * nextX + dy * nextY - across * criticalSlope(1, ratio)) / (nextX * nextX + nextY * nextY);
}

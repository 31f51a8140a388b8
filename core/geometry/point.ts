/** A position in map units. The y axis points down. */
export interface Point {
  x: number;
  y: number;
}

/** Math.hypot is slower, and engines round it differently, which would break "same input, same bytes". */
export function magnitude(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Point, b: Point): number {
  return magnitude(b.x - a.x, b.y - a.y);
}

export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

/** The average point. For the corners of a convex polygon, it lies inside the polygon. */
export function meanOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y') => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** Twice the signed area of the triangle. Positive when it runs clockwise on screen. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** The position on the segment a-b that is nearest to `point`, as a fraction from 0 to 1. */
export function nearestFraction(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const fraction = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return Math.max(0, Math.min(1, fraction));
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  return between(a, b, nearestFraction(point, a, b));
}

/** The length of the line through the points. */
export function lineLength(points: readonly Point[]): number {
  return points.reduce((sum, point, i) => (i ? sum + distance(points[i - 1], point) : 0), 0);
}

/** Far finer than the bake's 1/256 unit, yet it keeps 15.999999999999998 out of the files. */
const TIDY_STEPS = 1e6;

export const tidy = (value: number) => Math.round(value * TIDY_STEPS) / TIDY_STEPS + 0;
export const tidyPoint = ({ x, y }: Point) => ({ x: tidy(x), y: tidy(y) });

import type { Point } from '../../core/geometry/point.ts';

/** Gives null unless the goal is reached. */
export type FindPath = (from: Point, to: Point) => Point[] | null;

/** Detour and navcat also report success for a partial path, or for ends that they moved out of a wall. */
export function ifComplete(points: Point[], from: Point, to: Point): Point[] | null {
  const isAt = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 0.01;
  return points.length && isAt(points[0], from) && isAt(points[points.length - 1], to) ? points : null;
}

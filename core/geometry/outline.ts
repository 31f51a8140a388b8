import { type Box, boxAround, growBox } from './box.ts';
import { distance, nearestOnSegment, type Point, turn } from './point.ts';

/**
 * Any shape, placed on the map: a polygon when closed and a line otherwise, thickened by `radius`.
 * A circle is one point with a radius, and a capsule two. Polygons fill by the non-zero rule.
 */
export interface Outline {
  points: readonly Point[];
  closed: boolean;
  radius: number;
}

export function outlineBox({ points, radius }: Outline): Box {
  return growBox(boxAround(points), radius);
}

/** A single point gives one side of length zero. */
export function* sidesOf({ points, closed }: Outline): Generator<[Point, Point]> {
  for (let i = 1; i < points.length; i++) yield [points[i - 1], points[i]];
  if (points.length === 1 || (closed && points.length > 2)) yield [points[points.length - 1], points[0]];
}

/** The winding number: how many times the ring goes clockwise around the point. */
export function windingAround(ring: readonly Point[], point: Point): number {
  let winding = 0;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const descends = ring[i].y > point.y;
    if (descends === ring[j].y > point.y) continue;
    const side = turn(ring[j], ring[i], point);
    if (descends && side > 0) winding++;
    if (!descends && side < 0) winding--;
  }
  return winding;
}

/** Positive for a ring that runs clockwise on screen. */
export function signedArea(ring: readonly Point[]): number {
  let twice = 0;
  for (let i = 2; i < ring.length; i++) twice += turn(ring[0], ring[i - 1], ring[i]);
  return twice / 2;
}

/** Zero for a point inside the shape. */
export function distanceToOutline(outline: Outline, point: Point): number {
  if (outline.closed && windingAround(outline.points, point) !== 0) return 0;
  let least = Infinity;
  for (const [a, b] of sidesOf(outline)) least = Math.min(least, distance(point, nearestOnSegment(point, a, b)));
  return Math.max(0, least - outline.radius);
}

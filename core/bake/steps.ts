import type { Box } from '../geometry/box.ts';
import type { Ring } from '../geometry/overlay/clip.ts';
import type { Point } from '../geometry/point.ts';
import { STEPS_PER_UNIT } from './mesh-data.ts';

export function toSteps(units: number): number {
  return Math.round(units * STEPS_PER_UNIT);
}

export function boxInSteps({ left, top, right, bottom }: Box): Box {
  return { left: toSteps(left), top: toSteps(top), right: toSteps(right), bottom: toSteps(bottom) };
}

/** Rounds the points to steps and drops consecutive duplicates, including a last point that equals the first. */
export function ringInSteps(points: readonly Point[]): Ring {
  const ring: Ring = [];
  for (const point of points) {
    const x = toSteps(point.x);
    const y = toSteps(point.y);
    if (ring.length === 0 || x !== ring[ring.length - 2] || y !== ring[ring.length - 1]) ring.push(x, y);
  }
  if (ring.length > 2 && ring[0] === ring[ring.length - 2] && ring[1] === ring[ring.length - 1]) ring.length -= 2;
  return ring;
}

export function ringInUnits(ring: Ring): Point[] {
  return Array.from({ length: ring.length / 2 }, (_, i) => ({
    x: ring[2 * i] / STEPS_PER_UNIT,
    y: ring[2 * i + 1] / STEPS_PER_UNIT,
  }));
}

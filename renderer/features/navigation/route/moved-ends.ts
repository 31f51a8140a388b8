import { distance, type Point } from '../../../../core/geometry/point.ts';

/** A smaller shift, in map units, is not reported. */
const MIN_SHIFT = 1;

/** A note for when the route's ends were moved from the clicked points. Without it the length would look wrong. */
export function movedEndsNote(start: Point, goal: Point, points: readonly Point[]): string | null {
  if (!points.length) return null;
  const shifts = { start: distance(start, points[0]), goal: distance(goal, points[points.length - 1]) };
  const moved = Object.entries(shifts).filter(([, shift]) => shift >= MIN_SHIFT);
  if (!moved.length) return null;
  const parts = moved.map(([end, shift]) => `the ${end} is moved by ${Math.round(shift)}`);
  return `For this body to fit, ${parts.join(' and ')}.`;
}

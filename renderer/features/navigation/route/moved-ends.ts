import { distance, type Point } from '../../../../core/geometry/point.ts';

/** A shift under a map unit is not worth a word. */
const LEAST_SHIFT = 1;

/** Says so if a route does not run between the very ends that were clicked, which makes its length look wrong. */
export function movedEndsNote(start: Point, goal: Point, points: readonly Point[]): string | null {
  if (!points.length) return null;
  const shifts = { start: distance(start, points[0]), goal: distance(goal, points[points.length - 1]) };
  const moved = Object.entries(shifts).filter(([, shift]) => shift >= LEAST_SHIFT);
  if (!moved.length) return null;
  const parts = moved.map(([end, shift]) => `the ${end} is moved by ${Math.round(shift)}`);
  return `For this body to fit, ${parts.join(' and ')}.`;
}

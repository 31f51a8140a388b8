import { NOWHERE } from '../../navigation/ground/locate.ts';
import { PRIORITY } from '../crowd/body.ts';
import { pointOf } from '../scenes/location.ts';
import type { Walker } from './walker.ts';

/** Starts crossing the link at the walker's next corner, or replans if the link can no longer be used. */
export function startLink(walker: Walker, link: string): void {
  const { body } = walker;
  const points = body.corners.slice(body.next, body.next + 2);
  if (!walker.navigator.isValid({ points }, walker.access)) {
    walker.context.planner.request(walker, body.basePriority === PRIORITY.returning ? 'return' : 'plan');
    return;
  }
  body.next++;
  body.polygon = NOWHERE;
  walker.offMeshMove = { to: pointOf(points[1]), link };
  walker.report({ type: 'link-start', link });
}

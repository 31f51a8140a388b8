import { NOWHERE } from '../../navigation/ground/locate.ts';
import { linkFrom } from '../../navigation/queries/validity.ts';
import { PRIORITY } from '../crowd/body.ts';
import { pointOf } from '../scenes/location.ts';
import type { Walker } from './walker.ts';

/** Starts crossing the link at the walker's next corner, or replans if the link can no longer be used. */
export function startLink(walker: Walker, link: string): void {
  const { body } = walker;
  const bends = linkFrom(walker.space, body.corners, body.next)?.bends;
  if (!bends) {
    walker.context.planner.request(walker, body.basePriority === PRIORITY.returning ? 'return' : 'plan');
    return;
  }
  body.next += bends.length + 1;
  body.polygon = NOWHERE;
  walker.offMeshMove = { to: pointOf(body.corners[body.next]), link, bends: [...bends] };
  walker.report({ type: 'link-start', link });
}

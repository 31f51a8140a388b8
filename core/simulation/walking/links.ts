import { NOWHERE } from '../../navigation/ground/locate.ts';
import { RANK } from '../crowd/body.ts';
import { pointOf } from '../stage/site.ts';
import type { Walker } from './walker.ts';

/** For a walker at the corner where a link starts. */
export function startCrossing(walker: Walker, link: string): void {
  const { body } = walker;
  const points = body.corners.slice(body.next, body.next + 2);
  if (!walker.navigator.isValid({ points }, walker.access)) {
    walker.commons.planner.request(walker, body.rank === RANK.returning ? 'return' : 'plan');
    return;
  }
  body.next++;
  body.polygon = NOWHERE;
  walker.flight = { to: pointOf(points[1]), link };
  walker.report({ type: 'link-start', link });
}

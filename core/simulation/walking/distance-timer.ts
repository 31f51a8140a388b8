import { distance } from '../../geometry/point.ts';
import { keepFooting } from './footing.ts';
import type { Walker } from './walker.ts';

/** Seconds between two moves of a walker that nobody sees. */
const INTERVAL = 0.5;

/** Takes a walker on the roads out of the crowd while no observer is near, and puts it back where it has got to. */
export function keepDistantTime(walker: Walker): void {
  const { commons, distantSince } = walker;
  const isDistant = (walker.goal?.onRoads ?? false) && !commons.isObserved(walker);
  if (distantSince === null) {
    if (!isDistant) return;
    walker.distantSince = commons.time;
  } else {
    const owed = walker.body.speed * (commons.time - distantSince);
    // An arrival is not put off, or the NPC's whole day would slip.
    if (isDistant && commons.time - distantSince < INTERVAL && owed < walker.body.remaining) return;
    if (!walker.flight) coast(walker, owed);
    walker.distantSince = isDistant ? commons.time : null;
    walker.headwayTime = commons.time;
    if (isDistant) return;
  }
  walker.lift();
  keepFooting(walker);
}

/** Along its route, as far as the end or the start of a link. */
function coast({ body }: Walker, length: number): void {
  for (let left = length; body.hasRoute; body.next++) {
    const corner = body.corners[body.next];
    const ahead = distance(body, corner);
    if (ahead > 0) {
      body.headingX = (corner.x - body.x) / ahead;
      body.headingY = (corner.y - body.y) / ahead;
    }
    body.x = ahead > left ? body.x + body.headingX * left : corner.x;
    body.y = ahead > left ? body.y + body.headingY * left : corner.y;
    if (ahead > left || corner.link !== undefined || body.next === body.corners.length - 1) return;
    left -= ahead;
  }
}

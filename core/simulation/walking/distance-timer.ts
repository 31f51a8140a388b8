import { distance } from '../../geometry/point.ts';
import { keepOnMesh } from './mesh-placement.ts';
import type { Walker } from './walker.ts';

/** Seconds between two moves of a walker that nobody sees. */
const INTERVAL = 0.5;

/** Takes a walker on the roads out of the crowd while no observer is near, and puts it back where it has got to. */
export function updateDistantTimer(walker: Walker): void {
  const { context, distantSince } = walker;
  const isDistant = (walker.goal?.onRoads ?? false) && !context.isObserved(walker);
  if (distantSince === null) {
    if (!isDistant) return;
    walker.distantSince = context.time;
  } else {
    const travelled = walker.body.speed * (context.time - distantSince);
    // An arrival is not put off, or the NPC's whole day would slip.
    if (isDistant && context.time - distantSince < INTERVAL && travelled < walker.body.remaining) return;
    if (!walker.offMeshMove) advanceAlongRoute(walker, travelled);
    walker.distantSince = isDistant ? context.time : null;
    walker.lastProgressTime = context.time;
    if (isDistant) return;
  }
  walker.takeOffMesh();
  keepOnMesh(walker);
}

/** Along its route, as far as the end or the start of a link. */
function advanceAlongRoute({ body }: Walker, length: number): void {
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

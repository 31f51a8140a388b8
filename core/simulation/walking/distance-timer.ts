import { distance } from '../../geometry/point.ts';
import { keepOnMesh } from './mesh-placement.ts';
import type { Walker } from './walker.ts';

/** Seconds between two moves of a walker that nobody sees. */
const INTERVAL = 0.5;

/** While no observer is near, a walker on the roads leaves the crowd and is moved by a timer, which is cheaper. */
export function updateDistantTimer(walker: Walker): void {
  const { context, distantSince } = walker;
  const isDistant = (walker.goal?.onRoads ?? false) && !context.isObserved(walker);
  if (distantSince === null) {
    if (!isDistant) return;
    walker.distantSince = context.time;
  } else {
    const travelled = walker.body.speed * (context.time - distantSince);
    // An arrival does not wait for the timer, or the NPC's whole routine would run late.
    if (isDistant && context.time - distantSince < INTERVAL && travelled < walker.body.remaining) return;
    if (!walker.offMeshMove) advanceAlongRoute(walker, travelled);
    walker.distantSince = isDistant ? context.time : null;
    walker.lastProgressTime = context.time;
    if (isDistant) return;
  }
  walker.takeOffMesh();
  keepOnMesh(walker);
}

/** Moves the body along its route, stopping at the end or at the start of a link. */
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

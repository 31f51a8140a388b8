// NPCs that ride in vehicles or are carried by other NPCs.
import { distance, type Point } from '../geometry/point.ts';
import type { LiveNpc } from './live-npc.ts';
import { isViewClear } from './scenes/sight.ts';
import { keepOnMesh } from './walking/mesh-placement.ts';

const DIAGONAL = Math.SQRT1_2;
/** Directions in which to dismount, as [forward, right]. Ahead is tried first, and behind last. */
const SIDES = [
  [1, 0],
  [DIAGONAL, DIAGONAL],
  [DIAGONAL, -DIAGONAL],
  [0, 1],
  [0, -1],
  [-DIAGONAL, DIAGONAL],
  [-DIAGONAL, -DIAGONAL],
  [-1, 0],
];

/** Whether `inner` is `outer`, or rides in it directly or inside another carrier. */
export function isAboard(inner: LiveNpc | null, outer: LiveNpc): boolean {
  return inner !== null && (inner === outer || isAboard(inner.carrier, outer));
}

export function hasFreeSeat({ walker, riders }: LiveNpc): boolean {
  return riders.filter(({ isCarried }) => !isCarried).length < (walker.agent.seats ?? 0);
}

export function mount(rider: LiveNpc, carrier: LiveNpc, isCarried: boolean): void {
  dismount(rider);
  const { walker } = rider;
  rider.carrier = carrier;
  rider.isCarried = isCarried;
  carrier.riders.push(rider);
  walker.carrier = carrier.walker;
  walker.offMeshMove = null;
  walker.distantSince = null;
  walker.body.currentSpeed = 0;
  walker.stop();
  walker.takeOffMesh();
  rideAlong(rider);
  rider.report({ type: 'boarded', carrier });
  rider.blackboard.receive(isCarried ? 'carried' : 'boarded', carrier);
}

/** Without `at`, the rider is left at its carrier's position. */
export function dismount(rider: LiveNpc, at?: Point & { surface?: string }): void {
  const { carrier, walker } = rider;
  if (!carrier) return;
  carrier.riders.splice(carrier.riders.indexOf(rider), 1);
  if (rider.isCarried) rider.blackboard.receive('dropped', carrier);
  rider.carrier = null;
  rider.isCarried = false;
  walker.carrier = null;
  if (at) {
    walker.body.x = at.x;
    walker.body.y = at.y;
    walker.surface = at.surface;
  }
  walker.stop();
  walker.takeOffMesh();
  rider.report({ type: 'left', carrier });
  if (at) keepOnMesh(walker);
}

export function rideAlong({ walker }: LiveNpc): void {
  const { body, simScene } = walker.outermost;
  walker.moveToSimScene(simScene);
  walker.body.x = body.x;
  walker.body.y = body.y;
  walker.body.headingX = body.headingX;
  walker.body.headingY = body.headingY;
}

/** A free point on the ground within `reach` of the rider's outermost carrier. `area`, if given, is its area type. */
export function findDismountPoint({ walker }: LiveNpc, reach: number, area: string): Point | null {
  const { body, simScene } = walker.outermost;
  const { radius } = walker.body;
  const options = { ...walker.access, ...(area && { areas: [area] }) };
  const isFree = (point: Point) =>
    simScene.walkers.every((other) => other.carrier || distance(other.body, point) >= other.body.radius + radius);
  for (const gap of [1, reach / 2, reach]) {
    const apart = body.radius + radius + gap;
    for (const [ahead, right] of SIDES) {
      const x = body.x + (body.headingX * ahead - body.headingY * right) * apart;
      const y = body.y + (body.headingY * ahead + body.headingX * right) * apart;
      const point = walker.navigator.nearestPoint({ x, y }, options);
      if (!point || distance(point, body) > body.radius + radius + Math.max(1, reach) + 1e-6) continue;
      if (isFree(point) && (body.field?.surface.overSolids || isViewClear(simScene.navScene, body, point)))
        return point;
    }
  }
  return null;
}

import { distance, magnitude, type Point } from '../../geometry/point.ts';
import type { Teleport } from '../../scene/teleports.ts';
import { PRIORITY } from '../crowd/body.ts';
import { teleportExit } from '../scenes/exits.ts';
import { isInZone, type Zone } from '../scenes/object-index.ts';
import { sceneNameIn } from '../scenes/sim-scene.ts';
import { teleportAtGoal } from './exit-route.ts';
import { standAt, standingMeshPoint } from './mesh-placement.ts';
import type { Arrival, Walker } from './walker.ts';

/** In tiles from where a teleport lands. Any further, and a player has had time to let go of the key. */
const ARRIVAL_REACH = 4;
/** The cosine of the widest angle at which a direction counts as the same. Adding a second key turns it by 45 degrees. */
const SAME_DIRECTION = 0.7;
/** The length of the longest tick. */
const LOOK_AHEAD_SECONDS = 1 / 30;

/** Takes teleports, and returns the trigger zones just entered. `margin` stops a fast body skipping a thin zone. */
export function enterZones(walker: Walker, margin: number): Zone[] | null {
  const { body, simScene, zones } = walker;
  let triggers: Zone[] | null = null;
  for (const zone of simScene.objects.zones) {
    const index = zones.indexOf(zone.object.id);
    // A zone is larger for leaving than for entering, so that a body pushed about on its edge enters only once.
    if (!isInZone(zone, body, index < 0 ? margin : Math.max(margin, body.radius))) {
      if (index >= 0) zones.splice(index, 1);
      continue;
    }
    if (index < 0) zones.push(zone.object.id);
    if (zone.teleport) {
      const isIntended =
        zone.teleport === walker.exit?.teleport || (index < 0 && body.basePriority === PRIORITY.steered);
      if (isIntended && takeTeleport(walker, zone.teleport)) break;
    } else if (index < 0 && !body.field?.surface.overSolids) {
      triggers ??= [];
      triggers.push(zone);
    }
  }
  return triggers;
}

/** For a walker that has just come into a scene, so that it does not take a teleport at once. */
export function markTeleportsEntered({ simScene, body, zones }: Walker): void {
  for (const zone of simScene.objects.zones) if (zone.teleport && isInZone(zone, body)) zones.push(zone.object.id);
}

/** Returns false if the walker cannot stand at the teleport's destination. */
export function takeTeleport(walker: Walker, teleport: Teleport): boolean {
  const { goal, simScene } = walker;
  const { simScenes } = walker.context;
  const exit = teleportExit(teleport, simScenes.directory);
  const meshPoint =
    exit && standingMeshPoint(exit.next.navigator(walker.agent.name).space(walker.access), exit.landing);
  if (!meshPoint) {
    if (goal) walker.halt('no-route');
    return false;
  }
  const wasGoal = goal !== null && teleportAtGoal(walker, goal) === teleport;
  walker.moveToSimScene(simScenes.named(exit.next.name));
  standAt(walker, meshPoint);
  walker.restPoint = null;
  walker.distantSince = null;
  markTeleportsEntered(walker);
  const { basePriority, steerX, steerY } = walker.body;
  if (basePriority === PRIORITY.steered) {
    walker.arrival = { at: walker.origin, from: simScene.name, direction: { x: steerX, y: steerY } };
  }
  walker.report({ type: 'teleport', teleport: teleport.placed.object.name, from: simScene.name });
  if (wasGoal) Object.assign(goal, walker.location, { surface: undefined, takesTeleport: false });
  if (goal) walker.go(Object.assign(goal, { via: [] }));
  return true;
}

export function isHeld({ direction: held }: Arrival, { x, y }: Point): boolean {
  return held.x * x + held.y * y > SAME_DIRECTION * magnitude(held.x, held.y) * magnitude(x, y);
}

/** Whether the direction that took the walker through a teleport is about to take it straight back. */
export function isAboutToGoBack({ arrival, body, simScene, zones, speed, context }: Walker): boolean {
  if (!arrival || distance(body, arrival.at) > ARRIVAL_REACH * simScene.navScene.scene.tileWidth) return false;
  const step = speed * LOOK_AHEAD_SECONDS;
  const scale = step / (magnitude(body.steerX, body.steerY) || Infinity);
  const ahead = { x: body.x + body.steerX * scale, y: body.y + body.steerY * scale, radius: body.radius };
  return simScene.objects.zones.some(
    (zone) =>
      zone.teleport !== undefined &&
      !zones.includes(zone.object.id) &&
      isInZone(zone, ahead, 0.6 * step) &&
      sceneNameIn(context.simScenes.directory, zone.teleport.scene) === arrival.from,
  );
}

import type { Teleport } from '../../scene/teleports.ts';
import { PRIORITY } from '../crowd/body.ts';
import { pointOf } from '../scenes/location.ts';
import { isInZone, type Zone } from '../scenes/object-index.ts';
import { standAt, standingMeshPoint } from './mesh-placement.ts';
import { destinationOf, teleportAtGoal } from './teleport-route.ts';
import type { Walker } from './walker.ts';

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
      const isIntended = zone.teleport === walker.teleport || (index < 0 && body.basePriority === PRIORITY.steered);
      if (isIntended && takeTeleport(walker, zone.teleport)) break;
    } else if (index < 0 && !body.field?.surface.overSolids) {
      triggers ??= [];
      triggers.push(zone);
    }
  }
  return triggers;
}

/** Returns false if the walker cannot stand at the teleport's destination. */
export function takeTeleport(walker: Walker, teleport: Teleport): boolean {
  const { goal, simScene, body } = walker;
  const landing = destinationOf(teleport, walker.context.simScenes);
  const space = landing?.simScene.scene.navigator(walker.agent.name).space(walker.access);
  const meshPoint = landing && space && standingMeshPoint(space, pointOf(landing));
  if (!meshPoint) {
    if (goal) walker.halt('no-route');
    return false;
  }
  const wasGoal = goal !== null && teleportAtGoal(walker, goal) === teleport;
  walker.moveToSimScene(landing.simScene);
  standAt(walker, meshPoint);
  walker.restPoint = null;
  walker.distantSince = null;
  // Mark the teleports at the destination as entered, so that the walker does not take one at once.
  for (const zone of landing.simScene.objects.zones) {
    if (zone.teleport && isInZone(zone, body)) walker.zones.push(zone.object.id);
  }
  walker.report({ type: 'teleport', teleport: teleport.placed.object.name, from: simScene.name });
  if (wasGoal) Object.assign(goal, walker.location, { surface: undefined, takesTeleport: false });
  if (goal) walker.go(Object.assign(goal, { via: [] }));
  return true;
}

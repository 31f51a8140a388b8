import type { Teleport } from '../../scene/teleports.ts';
import { RANK } from '../crowd/body.ts';
import { pointOf } from '../stage/site.ts';
import { isInZone, type Zone } from '../stage/stage-objects.ts';
import { standAt, standingMeshPoint } from './footing.ts';
import { landingOf, teleportAtGoal } from './teleport-route.ts';
import type { Walker } from './walker.ts';

/** Takes teleports, and returns the trigger zones just entered. `slack` keeps a long step from jumping over a thin one. */
export function enterZones(walker: Walker, slack: number): Zone[] | null {
  const { body, stage, zones } = walker;
  let triggers: Zone[] | null = null;
  for (const zone of stage.objects.zones) {
    const index = zones.indexOf(zone.object.id);
    // Leaving takes a little more than entering, so that a body jostled on the edge does not enter over and over.
    if (!isInZone(zone, body, index < 0 ? slack : Math.max(slack, body.radius))) {
      if (index >= 0) zones.splice(index, 1);
      continue;
    }
    if (index < 0) zones.push(zone.object.id);
    if (zone.teleport) {
      const isMeant = zone.teleport === walker.teleport || (index < 0 && body.rank === RANK.steered);
      if (isMeant && takeTeleport(walker, zone.teleport)) break;
    } else if (index < 0 && !body.field?.surface.overSolids) {
      triggers ??= [];
      triggers.push(zone);
    }
  }
  return triggers;
}

/** Returns false if it leads nowhere that the walker can stand. */
export function takeTeleport(walker: Walker, teleport: Teleport): boolean {
  const { goal, stage, body } = walker;
  const landing = landingOf(teleport, walker.commons.stages);
  const space = landing?.stage.scene.navigator(walker.agent.name).space(walker.access);
  const meshPoint = landing && space && standingMeshPoint(space, pointOf(landing));
  if (!meshPoint) {
    if (goal) walker.halt('no-route');
    return false;
  }
  const wasGoal = goal !== null && teleportAtGoal(walker, goal) === teleport;
  walker.moveToStage(landing.stage);
  standAt(walker, meshPoint);
  walker.post = null;
  walker.distantSince = null;
  // It does not take at once a teleport that it lands in.
  for (const zone of landing.stage.objects.zones) {
    if (zone.teleport && isInZone(zone, body)) walker.zones.push(zone.object.id);
  }
  walker.report({ type: 'teleport', teleport: teleport.placed.object.name, from: stage.name });
  if (wasGoal) Object.assign(goal, walker.site, { surface: undefined, takesTeleport: false });
  if (goal) walker.go(Object.assign(goal, { via: [] }));
  return true;
}

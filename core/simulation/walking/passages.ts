// What a walker meets on its way: links, doors, traps and teleports.
import { distanceToOutline } from '../../geometry/outline.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { Teleport } from '../../scene/teleports.ts';
import { RANK } from '../crowd/body.ts';
import type { Stage } from '../stage/stage.ts';
import { isInZone, type Zone } from '../stage/stage-objects.ts';
import { standAt, standingMeshPoint } from './footing.ts';
import { pointOf } from './goal.ts';
import { landingOf, teleportAtGoal } from './teleport-route.ts';
import type { Walker } from './walker.ts';

/** How long a door that was opened with a key stays open after the last body has left it, in seconds. */
const DOOR_DELAY = 0.5;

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

/** A shut door can only be stood in by a holder of its key. */
export function openDoors(walker: Walker): void {
  const { body, stage } = walker;
  if (!body.field || body.polygon === NOWHERE) return;
  const { doors } = body.field.mesh.regionOf[body.polygon];
  for (let i = 0; i < doors.length; i++) {
    const door = stage.navScene.features.doors.get(doors[i]);
    if (!door || door.open || !door.key || !body.field.filter.keys.has(door.key)) continue;
    stage.navScene.setDoor(door, true);
    stage.heldDoors.set(door, { holder: walker, time: walker.commons.time });
    walker.report({ type: 'door', door: door.name, open: true });
  }
}

/** Locks again what key holders have opened, but never on anybody. */
export function shutDoors({ heldDoors, walkers, navScene }: Stage, time: number): void {
  for (const [door, held] of heldDoors) {
    if (time < held.time + DOOR_DELAY) continue;
    const isInside = ({ body }: Walker) => distanceToOutline(door.outline, body) <= 1.1 * body.radius + 1;
    const isOurs = door.open && navScene.features.doors.get(door.id) === door;
    if (isOurs && walkers.some(isInside)) {
      held.time = time;
      continue;
    }
    heldDoors.delete(door);
    if (!isOurs) continue;
    navScene.setDoor(door, false);
    held.holder.report({ type: 'door', door: door.name, open: false });
  }
}

/** Takes teleports, and returns the traps just entered. `slack` keeps a long step from jumping over a thin one. */
export function enterZones(walker: Walker, slack: number): Zone[] | null {
  const { body, stage, zones } = walker;
  let traps: Zone[] | null = null;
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
      traps ??= [];
      traps.push(zone);
    }
  }
  return traps;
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

import { distanceToOutline } from '../../geometry/outline.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { Occupant, SimScene } from '../scenes/sim-scene.ts';
import type { Walker } from './walker.ts';

/** How long a door that was opened with a key stays open after the last body has left it, in seconds. */
const DOOR_DELAY = 0.5;

/** Opens the locked doors that the walker stands in and has the key to. */
export function openDoors(walker: Walker): void {
  const { body, simScene } = walker;
  if (!body.field || body.polygon === NOWHERE) return;
  const { doors } = body.field.mesh.regionOf[body.polygon];
  for (let i = 0; i < doors.length; i++) {
    const door = simScene.navScene.features.doors.get(doors[i]);
    if (!door || door.open || !door.key || !body.field.filter.keys.has(door.key)) continue;
    simScene.navScene.setDoor(door, true);
    simScene.keyOpenings++;
    simScene.heldDoors.set(door, { holder: walker, time: walker.context.time });
    walker.report({ type: 'door', door: door.name, open: true });
  }
}

/** Shuts the doors that were opened with a key, once nobody stands in them. */
export function shutDoors({ heldDoors, walkers, navScene }: SimScene, time: number): void {
  for (const [door, held] of heldDoors) {
    if (time < held.time + DOOR_DELAY) continue;
    const isInside = ({ body }: Occupant) => distanceToOutline(door.outline, body) <= 1.1 * body.radius + 1;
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

import { distance } from '../geometry/point.ts';
import type { World } from '../navigation/world/world.ts';
import { placedObjects } from '../scene/layers.ts';
import { objectCentre } from '../scene/placement.ts';

/** Repeats in a reloaded world what the game did to doors, links and items. Where the designer differs, they win. */
export function carryOverFeatures(old: World, world: World): void {
  const [before, after] = [old.features, world.features];
  for (const placed of placedObjects(old.scene.layers)) {
    const { id, role } = placed.object;
    if (role.kind === 'door') {
      const [was, door] = [before.doors.get(id), after.doors.get(id)];
      if (!was || !door) continue;
      if (was.open !== role.open) world.setDoor(door, was.open);
      // A simulation knows by identity the doors that it has to lock again.
      after.doors.set(id, Object.assign(was, door));
    } else if (role.kind === 'link' || role.kind === 'border') {
      const [was, link] = [before.linkSources.get(id), after.linkSources.get(id)];
      if (was && link && was.enabled !== role.enabled) world.setLink(link, was.enabled);
    } else if (role.kind === 'item') {
      const [was, item] = [before.items.get(id), after.items.get(id)];
      if (item && distance(item, objectCentre(placed)) === 0) {
        world.setItem(id, was ? { ...item, x: was.x, y: was.y } : null);
      }
    }
  }
  for (const item of before.items.values()) if (item.id < 0) world.setItem(item.id, item);
}

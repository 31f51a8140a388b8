import { distance } from '../geometry/point.ts';
import type { NavScene } from '../navigation/nav-scene/nav-scene.ts';
import { placedObjects } from '../scene/layers.ts';
import { objectCentre } from '../scene/placement.ts';

/** Repeats in a reloaded nav scene what the game did to doors, links and items. Where the designer differs, they win. */
export function carryOverFeatures(old: NavScene, navScene: NavScene): void {
  const [before, after] = [old.features, navScene.features];
  for (const placed of placedObjects(old.scene.layers)) {
    const { id, role } = placed.object;
    if (role.kind === 'door') {
      const [was, door] = [before.doors.get(id), after.doors.get(id)];
      if (!was || !door) continue;
      if (was.open !== role.open) navScene.setDoor(door, was.open);
      // A simulation knows by identity the doors that it has to lock again.
      after.doors.set(id, Object.assign(was, door));
    } else if (role.kind === 'link' || role.kind === 'border') {
      const [was, link] = [before.linkSources.get(id), after.linkSources.get(id)];
      if (was && link && was.enabled !== role.enabled) navScene.setLink(link, was.enabled);
    } else if (role.kind === 'item') {
      const [was, item] = [before.items.get(id), after.items.get(id)];
      if (item && distance(item, objectCentre(placed)) === 0) {
        navScene.setItem(id, was ? { ...item, x: was.x, y: was.y } : null);
      }
    }
  }
  for (const item of before.items.values()) if (item.id < 0) navScene.setItem(item.id, item);
}

import type { Point } from '../geometry/point.ts';
import { findObject } from './find-object.ts';
import type { RoleOf } from './kinds/kinds.ts';
import type { PlacedObject } from './layers.ts';
import { objectsWithRole } from './objects-with-role.ts';
import { objectCentre } from './placement.ts';
import type { Scene } from './project.ts';
import type { Reference } from './references/reference.ts';

/** Where in its scene a teleport leads: to an object, or else to a point, or else to a cell. */
export type Destination = Omit<RoleOf<'teleport'>, 'kind' | 'scene'>;

export interface Teleport extends Destination {
  placed: PlacedObject;
  /** Its middle. */
  at: Point;
  /** The scene that it leads to, which may be missing. */
  scene: Reference;
}

const known = new WeakMap<Scene, readonly Teleport[]>();

/**
 * The same objects for as long as the scene is unchanged. A planned teleport is told by identity, and the checks of
 * each scene look through the teleports of all the others.
 */
export function teleportsOf(scene: Scene): readonly Teleport[] {
  const teleports = known.get(scene) ?? findTeleports(scene);
  known.set(scene, teleports);
  return teleports;
}

function findTeleports(scene: Scene): Teleport[] {
  return objectsWithRole(scene, 'teleport').map((placed) => {
    const { kind: _, ...role } = placed.object.role;
    return { ...role, placed, at: objectCentre(placed), scene: role.scene === '' ? scene.id : role.scene };
  });
}

/** Whether it names any place. That place may still be missing. */
export function hasDestination({ target, x, y, column, row }: Destination): boolean {
  return target !== '' || (x !== undefined && y !== undefined) || (column !== undefined && row !== undefined);
}

/** Where a teleport leaves its users in `scene`, the one that it leads to. Null if it leads nowhere. */
export function arrivalPoint(scene: Scene, { target, x, y, column, row }: Destination): Point | null {
  if (target !== '') {
    const placed = findObject(scene, target);
    return placed ? objectCentre(placed) : null;
  }
  if (x !== undefined && y !== undefined) return { x, y };
  if (column === undefined || row === undefined) return null;
  return { x: (column + 0.5) * scene.tileWidth, y: (row + 0.5) * scene.tileHeight };
}

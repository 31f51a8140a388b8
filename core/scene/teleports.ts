import type { Point } from '../geometry/point.ts';
import { findObject } from './find-object.ts';
import type { PlacedObject } from './layers.ts';
import { objectsWithRole } from './objects-with-role.ts';
import { objectCentre } from './placement.ts';
import type { Scene } from './project.ts';
import type { Reference } from './references/reference.ts';

export interface Teleport {
  placed: PlacedObject;
  /** Its middle. */
  at: Point;
  /** The scene and the object that it leads to. Either may be missing. */
  scene: Reference;
  target: Reference;
}

export function teleportsOf(scene: Scene): Teleport[] {
  return objectsWithRole(scene, 'teleport').map((placed) => {
    const { role } = placed.object;
    return { placed, at: objectCentre(placed), scene: role.scene === '' ? scene.id : role.scene, target: role.target };
  });
}

/** Where a teleport with this target leaves its users: the middle of the object. */
export function arrivalPoint(scene: Scene, target: Reference): Point | null {
  const placed = findObject(scene, target);
  return placed ? objectCentre(placed) : null;
}

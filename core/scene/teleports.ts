import type { Point } from '../geometry/point.ts';
import { type PlacedObject, placedObjects } from './layers.ts';
import { objectCentre } from './placement.ts';
import type { Scene } from './project.ts';

export interface Teleport {
  placed: PlacedObject;
  /** Its middle. */
  at: Point;
  /** The names of the scene and the object that it leads to. Either may be missing. */
  scene: string;
  target: string;
}

export function teleportsOf(scene: Scene): Teleport[] {
  return placedObjects(scene.layers).flatMap((placed) => {
    const { role } = placed.object;
    if (role.kind !== 'teleport') return [];
    return [{ placed, at: objectCentre(placed), scene: role.scene || scene.name, target: role.target }];
  });
}

/** Where a teleport that names this target leaves its users: the middle of the first object of that name. */
export function arrivalPoint(scene: Scene, target: string): Point | null {
  const placed = target ? placedObjects(scene.layers).find(({ object }) => object.name === target) : undefined;
  return placed ? objectCentre(placed) : null;
}

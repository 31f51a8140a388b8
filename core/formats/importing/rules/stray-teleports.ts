import { distanceToBox } from '../../../geometry/box.ts';
import type { PlacedObject } from '../../../scene/layers.ts';
import type { SceneObject } from '../../../scene/objects.ts';
import { objectCentre } from '../../../scene/placement.ts';
import type { Scene } from '../../../scene/project.ts';

/**
 * A game that reads a warp as a plain rectangle never sees its rotation, so a stray one can stay in a shipped map.
 * Where only the rotation puts a teleport off the map, and so out of every body's reach, it is left out.
 */
export function withoutStrayRotation(placed: PlacedObject, scene: Scene, warn: (warning: string) => void): SceneObject {
  const upright = { ...placed.object, rotation: 0 };
  const isOnMap = (object: SceneObject) => distanceToBox(objectCentre({ ...placed, object }), scene.bounds) === 0;
  if (isOnMap(placed.object) || !isOnMap(upright)) return placed.object;
  const { id, rotation } = placed.object;
  warn(
    `${scene.name}: object ${id}: Its rotation of ${rotation}° puts this teleport off the map, so it was read with none.`,
  );
  return upright;
}

import { findObjects } from '../../../core/scene/find-object.ts';
import { type PlacedObject, placedObjects } from '../../../core/scene/layers.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import { objectCentre } from '../../../core/scene/placement.ts';
import type { Scene } from '../../../core/scene/project.ts';
import type { Named } from '../../../core/scene/references/reference.ts';
import { objectTitle } from './object-names.ts';

/** Its title, with its position where another object of the scene has the same name. */
export function distinctTitle(scene: Scene, placed: PlacedObject, kind?: string): string {
  const { name } = placed.object;
  if (!name || findObjects(scene, name, kind).length < 2) return objectTitle(placed.object);
  const { x, y } = objectCentre(placed);
  return `${name} at ${Math.round(x)}, ${Math.round(y)}`;
}

/** The objects of a scene that a form offers, sorted by title. */
export function objectChoices(scene: Scene, isOffered: (object: SceneObject) => boolean, kind?: string): Named[] {
  return placedObjects(scene.layers)
    .filter(({ object }) => (!kind || object.role.kind === kind) && isOffered(object))
    .map((placed) => ({ id: placed.object.id, name: distinctTitle(scene, placed, kind) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

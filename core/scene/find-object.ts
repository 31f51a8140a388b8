import { layersOfKind, type PlacedObject } from './layers.ts';
import type { SceneObject } from './objects.ts';
import type { Project, Scene } from './project.ts';
import { findReferred, type ObjectReference, type Reference } from './references/reference.ts';

/** Kept by layer, since a scene may have very many objects and an edit leaves most layers alone. */
const indexes = new WeakMap<SceneObject[], Map<Reference, SceneObject[]>>();

/** By id and by name. */
function indexOf(objects: SceneObject[]): Map<Reference, SceneObject[]> {
  const known = indexes.get(objects);
  if (known) return known;
  const index = new Map<Reference, SceneObject[]>();
  for (const object of objects) {
    index.set(object.id, [object]);
    const namesakes = index.get(object.name);
    if (namesakes) namesakes.push(object);
    else if (object.name) index.set(object.name, [object]);
  }
  indexes.set(objects, index);
  return index;
}

/** The object with this id, or all with this name, bottom first. With `kind`, only objects of that kind count. */
export function findObjects({ layers }: Scene, reference: Reference, kind?: string): PlacedObject[] {
  return layersOfKind(layers, 'objects').flatMap(({ layer, offset }) =>
    (indexOf(layer.objects).get(reference) ?? [])
      .filter(({ role }) => !kind || role.kind === kind)
      .map((object) => ({ object, offset })),
  );
}

export function findObject(scene: Scene, reference: Reference, kind?: string): PlacedObject | undefined {
  return findObjects(scene, reference, kind).at(0);
}

export function objectAt(
  { scenes }: Pick<Project, 'scenes'>,
  { scene, object }: ObjectReference,
): SceneObject | undefined {
  const home = findReferred(scenes, scene);
  return home && findObject(home, object)?.object;
}

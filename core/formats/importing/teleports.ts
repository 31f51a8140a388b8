import { mapLayers, placedObjects } from '../../scene/layers.ts';
import type { SceneObject } from '../../scene/objects.ts';
import type { Scene } from '../../scene/project.ts';
import type { Annotated } from '../../scene/properties.ts';
import { findReferred } from '../../scene/references/reference.ts';
import { mapShared, withFields } from '../../scene/sharing.ts';
import { foldName, stemOf } from '../paths.ts';
import { ldtkNotes } from './rules/subjects.ts';

/** Finds an element by its exact name, or failing that in any letter case, or by the id that LDtk gave it. */
function finder<T extends Annotated & { name: string }>(elements: readonly T[]): (name: string) => T | undefined {
  const keys = [({ name }: T) => name, ({ name }: T) => foldName(name), (each: T) => ldtkNotes(each)?.iid];
  const [exact, folded, byIid] = keys.map((key) => new Map(elements.map((each) => [key(each), each])));
  return (name) => (name ? (exact.get(name) ?? folded.get(foldName(name)) ?? byIid.get(name)) : undefined);
}

/**
 * Respells the names that imported teleports give, so that `bindNames` finds them. A scene may also be named by its
 * map's file. A name that fits nothing stays, so this can run again when the project has more scenes.
 */
export function respellTeleports(scenes: Scene[]): Scene[] {
  const findScene = finder(scenes);
  const objectFinders = new Map<Scene, (name: string) => SceneObject | undefined>();
  function findTarget(scene: Scene, name: string) {
    const find = objectFinders.get(scene) ?? finder(placedObjects(scene.layers).map(({ object }) => object));
    objectFinders.set(scene, find);
    const found = find(name);
    return found && (ldtkNotes(found)?.iid === name ? found.id : found.name);
  }

  function respell(object: SceneObject, here: Scene): SceneObject {
    const { role } = object;
    if (role.kind !== 'teleport') return object;
    const isName = typeof role.scene === 'string' && role.scene !== '';
    const name = String(role.scene);
    const there = isName ? (findScene(name) ?? findScene(stemOf(name))) : findReferred(scenes, role.scene || here.id);
    if (!there) return object;
    const target = (typeof role.target === 'string' && findTarget(there, role.target)) || role.target;
    return withFields(object, { role: withFields(role, { scene: isName ? there.name : role.scene, target }) });
  }

  return mapShared(scenes, (scene) => {
    const layers = mapLayers(scene.layers, (layer) =>
      layer.kind === 'objects'
        ? withFields(layer, { objects: mapShared(layer.objects, (object) => respell(object, scene)) })
        : layer,
    );
    return withFields(scene, { layers });
  });
}

// Objects take their look and role from their type. A merge can bring together an object and a newer form of its type.
import { placedObjects } from '../layers.ts';
import { isEqual } from '../merge/plain-data.ts';
import type { SceneObject } from '../objects.ts';
import type { Scene } from '../project.ts';
import { mapSceneObjects } from './every-object.ts';
import { type Definitions, objectTypesOf } from './object-type.ts';
import { followingBase, hasOwnRoleValues, type TypeBase, typeBaseOf } from './objects.ts';

export const typeBasesOf = (project: Definitions) => objectTypesOf(project).map((type) => typeBaseOf(project, type));

/** Those that the scene's objects have. */
export function basesUsedIn({ layers }: Scene, bases: readonly TypeBase[]): TypeBase[] {
  const used = new Set(bases.length ? placedObjects(layers).map(({ object }) => object.type) : []);
  return bases.filter(({ id }) => used.has(id));
}

/**
 * Takes the scene's objects, or the chosen ones, from one form of their types to another. Nobody can be asked here, so
 * an object keeps its role if the new one would drop its own settings.
 */
export function rebaseObjects(
  scene: Scene,
  from: readonly TypeBase[],
  to: readonly TypeBase[],
  warn: (warning: string) => void,
  isChosen: (object: SceneObject) => boolean = () => true,
): Scene {
  const changes = new Map<number | undefined, [old: TypeBase, next: TypeBase]>();
  for (const old of from) {
    const next = to.find(({ id }) => id === old.id);
    if (next && !isEqual(old, next)) changes.set(old.id, [old, next]);
  }
  if (!changes.size) return scene;
  return mapSceneObjects(scene, (object) => {
    const [old, next] = changes.get(object.type) ?? [];
    if (!old || !next || !isChosen(object)) return object;
    const followed = followingBase(old, object, next);
    if (followed.role.kind === object.role.kind || !hasOwnRoleValues(object, old)) return followed;
    const title = `${object.name ? `"${object.name}"` : 'An object'} at ${object.x}, ${object.y} in "${scene.name}"`;
    warn(`${title} stays a ${object.role.kind} although its type has a new role, since it has settings of its own.`);
    return { ...followed, role: object.role };
  });
}

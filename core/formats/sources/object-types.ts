// What an update does about object types, besides merging them.
import { isNewId } from '../../scene/ids.ts';
import { mapTypedObjects } from '../../scene/object-types/every-object.ts';
import { objectTypesOf, typeOf } from '../../scene/object-types/object-type.ts';
import { followingType } from '../../scene/object-types/objects.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { sourceClassOf, withClassesAsTypes } from '../importing/object-types.ts';
import type { Follower } from './known.ts';

/**
 * Returns a function that gives a scene's objects the types that are new in the source, as the import did to its own.
 * A property that was changed in Polku is then a value that was changed, and the merge keeps it.
 */
export function newTypeGiver(imported: Project, { project, settings }: Follower): (scene: Scene) => Scene {
  const added = objectTypesOf(imported).filter(
    ({ id }) => !typeOf(settings, { type: id }) && !typeOf(project, { type: id }),
  );
  return (scene) => withClassesAsTypes(imported, scene, added);
}

/** Returns a function that gives a scene from the source the types that were made from its classes in Polku. */
export function ownTypeGiver({ project }: Follower): (scene: Scene) => Scene {
  const made = objectTypesOf(project).filter(sourceClassOf);
  return (scene) => withClassesAsTypes(project, scene, made);
}

/** The source passes a type's new look and role on to its own objects, but not to those that were placed in Polku. */
export function withOwnObjectsFollowing(before: Project, after: Project): Project {
  if (before.objectTypes === after.objectTypes && before.enums === after.enums) return after;
  return mapTypedObjects(after, (object) => (isNewId(object.id) ? followingType(before, object, after) : object));
}

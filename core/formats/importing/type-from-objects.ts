// Makes an object type from objects that have a class and custom properties, as those of many Tiled maps do.
import { changeObjects } from '../../scene/edits/objects.ts';
import { changeEveryScene, changeScene, scenesAndPrefabs } from '../../scene/edits/scenes.ts';
import { idMaker } from '../../scene/ids.ts';
import { newRole } from '../../scene/kinds/kinds.ts';
import { placedObjects } from '../../scene/layers.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { isEqual } from '../../scene/merge/plain-data.ts';
import { AS_IMPORTED } from '../../scene/object-types/as-properties.ts';
import { addObjectType, newObjectType } from '../../scene/object-types/edits.ts';
import { fieldSettingsFor, withObjectType } from '../../scene/object-types/from-properties.ts';
import type { ObjectType } from '../../scene/object-types/object-type.ts';
import type { TypeField } from '../../scene/object-types/type-field.ts';
import type { SceneObject } from '../../scene/objects.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { withoutFlips } from '../../scene/tile.ts';
import { withClassesAsTypes } from './object-types.ts';

/** A field for each property that has one form on all the objects that have it. */
function fieldsFor(project: Project, objects: readonly SceneObject[]): TypeField[] {
  const byName = new Map<string, ReturnType<typeof fieldSettingsFor>>();
  for (const property of objects.flatMap(({ properties }) => properties)) {
    const settings = fieldSettingsFor(project, property);
    const isAlike = !byName.has(property.name) || isEqual(settings, byName.get(property.name));
    byName.set(property.name, isAlike ? settings : undefined);
  }
  const makeId = idMaker([]);
  const fields = [...byName].flatMap(([name, settings]) => (settings ? { id: makeId(), name, ...settings } : []));
  enforceLimit('fields', fields.length);
  return fields;
}

function lookOf({ shape }: SceneObject): Partial<ObjectType> {
  if (shape.kind === 'point') return { shape: 'point' };
  if (!('width' in shape) || !shape.width || !shape.height) return {};
  const size = { width: shape.width, height: shape.height };
  if (shape.kind === 'prop') return { ...size, tile: withoutFlips(shape.tile), pivot: shape.anchor };
  return { ...size, shape: shape.kind === 'ellipse' ? 'ellipse' : 'rectangle' };
}

/**
 * The type looks like the first of the objects. If that has a class, every object of the class gets the type, in every
 * scene and at every update. Otherwise only the given ones do.
 */
export function withTypeFromObjects(project: Project, scene: Scene, given: readonly SceneObject[]) {
  const [first] = given;
  const { className } = first;
  const ofClass = (each: Scene) =>
    placedObjects(each.layers).flatMap(({ object }) => (object.className === className ? object : []));
  const objects = className ? scenesAndPrefabs(project).flatMap(ofClass) : given;
  const isShared = (part: (object: SceneObject) => unknown) =>
    objects.every((each) => isEqual(part(each), part(first)));
  const { kind } = first.role;
  // A role that must name an area type has no blank form.
  const blank = isShared(({ role }) => role.kind) && kind !== 'area' && kind !== 'border' ? kind : 'none';
  const type: ObjectType = {
    ...newObjectType(project, className || first.name.replace(/ \d+$/, '') || 'New type', scene.tileWidth),
    ...lookOf(first),
    role: isShared(({ role }) => role) && kind !== 'teleport' && kind !== 'waypoint' ? first.role : newRole(blank),
    fields: fieldsFor(project, objects),
    ...(className && { foreign: { [AS_IMPORTED]: { className } } }),
  };
  const defined = addObjectType(project, type);
  const ids = given.map(({ id }) => id);
  const typed = className
    ? changeEveryScene(defined, (each) => withClassesAsTypes(defined, each, [type]))
    : changeScene(defined, scene.id, (each) =>
        changeObjects(each, ids, (object) => withObjectType(defined, object, type)),
      );
  return { project: typed, type, count: objects.length };
}

// What refers to an object: properties and waypoints by its id, and teleports by its name.
import { placedObjects } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import type { Project, Scene } from '../project.ts';
import type { Annotated, PropertyValue } from '../properties.ts';
import { mapShared } from './scenes.ts';

/** The id that an `object` property holds while it names none. */
export const NO_OBJECT = 0;

/** The id to refer to instead, or null to let go. */
type Follow = (id: number) => number | null;

function followed<Value extends PropertyValue>(held: Value, follow: Follow): Value {
  const next = (property: PropertyValue) => {
    if (property.type === 'object') return follow(property.value) ?? NO_OBJECT;
    if (property.type !== 'class' && property.type !== 'list') return property.value;
    return mapShared<PropertyValue>(property.value, (member) => followed(member, follow));
  };
  const value = next(held);
  return value === held.value ? held : { ...held, value };
}

/** Anything that has properties, with each object id in them put through `follow`. */
export function withPropertyReferences<Owner extends Annotated>(owner: Owner, follow: Follow): Owner {
  const properties = mapShared(owner.properties, (property) => followed(property, follow));
  return properties === owner.properties ? owner : { ...owner, properties };
}

/** The object with each id that it holds of another put through `follow`. */
export function withReferences(object: SceneObject, follow: Follow): SceneObject {
  const followedObject = withPropertyReferences(object, follow);
  const { role } = object;
  if (role.kind !== 'waypoint' || role.edges.every(({ to }) => follow(to) === to)) return followedObject;
  const edges = role.edges.flatMap((edge) => {
    const to = follow(edge.to);
    return to === null ? [] : { ...edge, to };
  });
  return { ...followedObject, role: { ...role, edges } };
}

/** By scene id, the ids of the teleports that lead to this object. */
export function teleportsTo(project: Project, home: Scene, { id, name }: SceneObject): Map<number, number[]> {
  const isTarget = name && placedObjects(home.layers).find(({ object }) => object.name === name)?.object.id === id;
  const leadsThere = (scene: Scene, { role }: SceneObject) =>
    role.kind === 'teleport' && role.target === name && (role.scene || scene.name) === home.name;
  const idsIn = (scene: Scene) =>
    placedObjects(scene.layers).flatMap(({ object }) => (leadsThere(scene, object) ? object.id : []));
  return new Map(isTarget ? project.scenes.map((scene) => [scene.id, idsIn(scene)]) : []);
}

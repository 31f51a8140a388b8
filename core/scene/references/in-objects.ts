// The walker's part for objects and custom properties. The kinds' descriptors say which fields are references.

import {
  defaultOf,
  type FieldTable,
  type FieldValue,
  type FieldValues,
  isReference,
  type ObjectField,
  recordsIn,
  storedValue,
  wordsIn,
} from '../kinds/field.ts';
import { KINDS, type Role, roleFrom, valuesOf } from '../kinds/kinds.ts';
import type { ObjectType } from '../object-types/object-type.ts';
import { isObjectLink, mapOwnItems, type ObjectLink } from '../object-types/values.ts';
import type { SceneObject } from '../objects.ts';
import { type Annotated, NO_OBJECT, type PropertyValue } from '../properties.ts';
import { mapOrDrop, mapSet, mapShared, withFields } from '../sharing.ts';
import { type Holder, type Visitor, visit, visitId } from './visitor.ts';

/**
 * The ids of the scene that an element lies in before the walk and after it. They differ when it is pasted elsewhere.
 * Null for what lies in no scene, such as a tile's shapes.
 */
export type Home = { before: number; after: number } | null;

type Values = Record<string, FieldValue | undefined>;

export function visitSibling(visitor: Visitor, id: number, home: Home, holder: Holder): number | null {
  if (!visitor.object || !home) return id;
  const answer = visitor.object({ scene: home.before, object: id }, holder);
  if (answer?.scene !== home.after) return null;
  return typeof answer.object === 'number' ? answer.object : id;
}

function mapProperty<Value extends PropertyValue>(held: Value, visitor: Visitor, home: Home, holder: Holder): Value {
  const next = (property: PropertyValue) => {
    if (property.type === 'class' || property.type === 'list') {
      return mapShared<PropertyValue>(property.value, (member) => mapProperty(member, visitor, home, holder));
    }
    if (property.type !== 'object' || property.value === NO_OBJECT) return property.value;
    return visitSibling(visitor, property.value, home, holder) ?? NO_OBJECT;
  };
  const value = next(held);
  return value === held.value ? held : { ...held, value };
}

export function mapProperties<Owner extends Annotated>(owner: Owner, visitor: Visitor, home: Home, holder: Holder) {
  if (!visitor.object) return owner;
  const properties = mapShared(owner.properties, (property) => mapProperty(property, visitor, home, holder));
  return properties === owner.properties ? owner : { ...owner, properties };
}

/** The object's field and its scene's field, since an answer may change both. */
function visitObjectField(
  name: string,
  field: ObjectField,
  values: Values,
  visitor: Visitor,
  home: Home,
  holder: Holder,
) {
  const [object, { sceneField }] = [values[name], field];
  if (!sceneField) return { [name]: typeof object === 'number' ? visitSibling(visitor, object, home, holder) : object };
  const given = values[sceneField];
  if (!visitor.object || !home || !isReference(object) || object === '' || !isReference(given)) return {};
  const answer = visitor.object({ scene: given === '' ? home.before : given, object }, holder);
  if (!answer) return { [name]: '' };
  return { [name]: answer.object, [sceneField]: given === '' && answer.scene === home.after ? '' : answer.scene };
}

/** Null when the values have let go of an object that they must have. */
function mapValues(table: FieldTable, before: FieldValues, owner: Holder, visitor: Visitor, home: Home) {
  let values: Values = before;
  for (const name in table) {
    const [field, value] = [table[name], values[name]];
    const holder = owner.kind === 'object' ? { ...owner, field } : owner;
    let next = value;
    if (field.type === 'object') {
      values = withFields(values, visitObjectField(name, field, values, visitor, home, holder));
      if (values[name] === null) return null;
      continue;
    }
    if (field.type === 'list') {
      next = mapOrDrop<FieldValues>(recordsIn(value), (each) => mapValues(field.fields, each, owner, visitor, home));
    } else if (field.type === 'words' && visitor[field.of] && value) {
      next = mapSet(wordsIn(value), (word) => visit(visitor[field.of], word, holder));
    } else if (field.type === 'word' && typeof value === 'string') {
      next = visit(visitor[field.of], value, holder) ?? '';
    } else if (field.type === 'element' && isReference(value)) {
      const takesNames = defaultOf(field) === '';
      next = takesNames ? visit(visitor[field.of], value, holder) : visitId(visitor[field.of], Number(value), holder);
      if (next === null) next = field.of === 'areaType' ? value : defaultOf(field);
    }
    if (next !== value) values = withFields(values, { [name]: storedValue(field, next) });
  }
  return values;
}

function mapRole(role: Role, owner: Holder, visitor: Visitor, home: Home): Role {
  const values = mapValues(KINDS[role.kind].fields, valuesOf(role), owner, visitor, home);
  return !values || values === role ? role : roleFrom(role.kind, (_, name) => values[name]);
}

/** As with a teleport, the visitor sees the scene first if the link names one. */
function visitLink(link: ObjectLink, object: SceneObject, visitor: Visitor, home: Home): ObjectLink | null {
  if (!home) return link;
  const holder = { kind: 'object', object, value: link } as const;
  const scene = link.scene === undefined ? home.before : visit(visitor.scene, link.scene, holder);
  if (scene === null) return null;
  if (!visitor.object) return link.scene === undefined ? link : withFields(link, { scene });
  const answer = visitor.object({ scene, object: link.object }, holder);
  if (!answer) return null;
  const id = typeof answer.object === 'number' ? answer.object : link.object;
  return withFields(link, { object: id, scene: answer.scene === home.after ? undefined : answer.scene });
}

/** An object that lets go of its type has no use for its values. */
function mapTyped(object: SceneObject, type: number, visitor: Visitor, home: Home): SceneObject {
  const answer = visitId(visitor.objectType, type, { kind: 'object', object });
  if (answer === null) return withFields(object, { type: undefined, values: undefined });
  const mapped = mapOwnItems(object, (item) => (isObjectLink(item) ? visitLink(item, object, visitor, home) : item));
  return withFields(mapped, { type: answer });
}

export function mapObject(object: SceneObject, visitor: Visitor, home: Home): SceneObject {
  const holder = { kind: 'object', object } as const;
  const role = mapRole(object.role, holder, visitor, home);
  let mapped = object.properties.length ? mapProperties(object, visitor, home, holder) : object;
  if (object.type !== undefined) mapped = mapTyped(mapped, object.type, visitor, home);
  return role === object.role ? mapped : { ...mapped, role };
}

export function mapObjectType(type: ObjectType, visitor: Visitor): ObjectType {
  const holder = { kind: 'objectType', name: type.name } as const;
  const fields = mapShared(type.fields, (field) => {
    if (field.type === 'enum')
      return withFields(field, { enum: visitId(visitor.enum, field.enum, holder) ?? field.enum });
    if (field.type !== 'reference' || !field.objectTypes) return field;
    const objectTypes = mapSet(field.objectTypes, (id) => visitId(visitor.objectType, id, holder));
    return withFields(field, { objectTypes: objectTypes.length ? objectTypes : undefined });
  });
  const tags = mapSet(type.tags, (tag) => visit(visitor.tag, tag, holder));
  return withFields(type, { fields, tags, role: mapRole(type.role, holder, visitor, null) });
}

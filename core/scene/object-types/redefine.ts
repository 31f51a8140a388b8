// Every change to a type or an enum goes through `redefine`, which passes it on to the objects and lists what they lose.

import { enforceLimit } from '../limits.ts';
import { isEqual } from '../merge/plain-data.ts';
import type { SceneObject } from '../objects.ts';
import type { Project } from '../project.ts';
import { mapOrDrop, mapShared, withFields } from '../sharing.ts';
import { convertValue, type FieldIn, textOfItem } from './convert.ts';
import { mapTypedObjects } from './every-object.ts';
import { withPropertiesAsValues } from './from-properties.ts';
import { type Definitions, enumOf, type ObjectType, objectTypesOf, typeOf } from './object-type.ts';
import { followingType, hasOwnRoleValues, valuesWith } from './objects.ts';
import { fitsField, type TypeField } from './type-field.ts';
import { isPoint, itemsOf, type SingleValue } from './values.ts';

/** Something that a designer has set, and that a change would drop. */
export interface Loss {
  type: ObjectType;
  /** Null for the field's default. */
  object: SceneObject | null;
  /** The name of the field. */
  field: string;
  /** Each value that goes, as text. */
  values: string[];
}

export interface Redefined {
  project: Project;
  losses: Loss[];
}

/** A field of both versions of a type. With no `to`, it is deleted. */
interface FieldChange {
  from: FieldIn;
  to?: FieldIn;
  /** Whether the old values may not fit any more. */
  converts: boolean;
}

/** All that decides which values a field can hold. */
function formOf({ project, field }: FieldIn): unknown[] {
  const choices = enumOf(project, field);
  const choiceIds = choices?.values.map(({ id }) => id).sort();
  return [field.type, !!field.list, field.type === 'number' && !!field.whole, choices?.id, choiceIds];
}

function changesOf(before: Definitions, old: ObjectType, after: Definitions, next: ObjectType): FieldChange[] {
  return old.fields.flatMap((field): FieldChange | [] => {
    const [from, kept] = [{ project: before, field }, next.fields.find(({ id }) => id === field.id)];
    if (!kept) return { from, converts: true };
    const to = { project: after, field: kept };
    const converts = !isEqual(formOf(from), formOf(to));
    return converts || kept.name !== field.name ? { from, to, converts } : [];
  });
}

function lossOf(type: ObjectType, object: SceneObject | null, from: FieldIn, items: SingleValue[]): Loss[] {
  const values = items.map((item) => textOfItem(from, item) ?? (isPoint(item) ? 'a point' : 'a reference'));
  return values.length ? [{ type, object, field: from.field.name, values }] : [];
}

function withDefaultsConverted(before: Project, after: Project, losses: Loss[]): Project {
  const converted = (type: ObjectType) => {
    enforceLimit('fields', type.fields.length);
    const old = typeOf(before, { type: type.id });
    const changes = old ? changesOf(before, old, after, type) : [];
    const fields = mapShared(type.fields, (field): TypeField => {
      const change = changes.find(({ to, converts }) => converts && to?.field === field);
      const given = change?.from.field.default;
      if (!change?.to || given === undefined || given !== field.default) return field;
      const { value, lost } = convertValue(given, change.from, change.to);
      losses.push(...lossOf(type, null, change.from, lost));
      return withFields(field, { default: itemsOf(value).length ? value : undefined });
    });
    return withFields(type, { fields });
  };
  return withFields(after, { objectTypes: after.objectTypes && mapShared(after.objectTypes, converted) });
}

function withFieldChanged(object: SceneObject, type: ObjectType, { from, to, converts }: FieldChange, losses: Loss[]) {
  const own = object.values?.[from.field.id];
  if (own === undefined) return object;
  const properties = mapOrDrop(object.properties, (property) => {
    // An import may have left the value as a custom property too, in a form that no field has.
    if (property.name === from.field.name) return to && !converts ? { ...property, name: to.field.name } : null;
    if (property.name !== to?.field.name) return property;
    losses.push({ type, object, field: property.name, values: ['a custom property of the same name'] });
    return null;
  });
  if (!converts) return withFields(object, { properties });
  if (to && !fitsField(from.field, own)) return object;
  const { value, lost } = to ? convertValue(own, from, to) : { value: undefined, lost: itemsOf(own) };
  losses.push(...lossOf(type, object, from, lost));
  if (isEqual(value, own)) return object;
  return withFields(object, { properties, values: valuesWith(object.values, to?.field ?? from.field, value) });
}

/** A custom property becomes the value of a field that now has its name, if the object has set none. */
function withPropertiesTaken(project: Project, object: SceneObject, old: ObjectType): SceneObject {
  const type = object.properties.length ? typeOf(project, object) : undefined;
  if (!type) return object;
  const fields = type.fields.filter((field) => !old.fields.includes(field) && object.values?.[field.id] === undefined);
  return withPropertiesAsValues({ project, object }, { ...type, fields });
}

/** The project with other types or enums. To delete a type, use `removeObjectType`. */
export function redefine(before: Project, definitions: Definitions): Redefined {
  const losses: Loss[] = [];
  const after = withDefaultsConverted(before, withFields(before, definitions), losses);
  const changed = new Map<number | undefined, { old: ObjectType; changes: FieldChange[] }>();
  for (const old of objectTypesOf(before)) {
    const next = typeOf(after, { type: old.id });
    if (next && (next !== old || after.enums !== before.enums))
      changed.set(old.id, { old, changes: changesOf(before, old, after, next) });
  }
  const follow = (object: SceneObject, isCopy: boolean) => {
    const lost = isCopy ? [] : losses;
    const { old, changes } = changed.get(object.type) ?? {};
    if (!old || !changes) return object;
    const converted = changes.reduce((each, change) => withFieldChanged(each, old, change, lost), object);
    const followed = followingType(before, object, after, withPropertiesTaken(after, converted, old));
    if (followed.role.kind !== object.role.kind && hasOwnRoleValues(object, old))
      lost.push({ type: old, object, field: 'Role', values: [`its settings as a ${object.role.kind}`] });
    return followed;
  };
  return { project: changed.size ? mapTypedObjects(after, follow) : after, losses };
}

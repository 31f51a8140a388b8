// Adding, changing and deleting types, enums and their parts. A name that is blank or taken throws an InputError.
import { freeName, renamed } from '../edits/names.ts';
import { newId } from '../ids.ts';
import type { SceneObject } from '../objects.ts';
import type { Project } from '../project.ts';
import type { Named } from '../references/reference.ts';
import { mapSettings } from '../references/walk.ts';
import { mapShared, withFields } from '../sharing.ts';
import { asPlainObject } from './as-properties.ts';
import { textOfItem } from './convert.ts';
import { mapTypedObjects, typedObjectsOf } from './every-object.ts';
import { type Definitions, type Enum, enumsOf, type ObjectType, objectTypesOf, typeOf } from './object-type.ts';
import { withValue } from './objects.ts';
import { type Redefined, redefine } from './redefine.ts';
import type { FieldSettings, TypeField } from './type-field.ts';
import { isEnumChoice, itemsOf, mapItems, type TypedValue } from './values.ts';

/** Each new type takes the next. None is the blue of the navmesh. */
const COLORS = ['#f59e0b', '#f472b6', '#a3e635', '#a78bfa', '#fb7185', '#facc15', '#34d399'];

export const typeColor = (index: number) => COLORS[index % COLORS.length];

/** An empty list is left out of the project's file. */
const listed = <T>(list: T[]) => (list.length ? list : undefined);

export function blankObjectType(id: number, name: string, color: string, side: number): ObjectType {
  const look = { color, shape: 'rectangle', width: side, height: side, pivot: { x: 0, y: 0 } } as const;
  return { id, name, ...look, tags: [], role: { kind: 'none' }, fields: [], properties: [] };
}

/** An id and a name that none of the elements has. */
export function newNamed(elements: readonly Named[], name: string): Named {
  return { id: newId(elements), name: freeName(elements, name) };
}

/** One cell large. It is not in the project yet. */
export function newObjectType(project: Definitions, wanted: string, side: number): ObjectType {
  const { id, name } = newNamed(objectTypesOf(project), wanted);
  return { ...blankObjectType(id, name, typeColor(objectTypesOf(project).length), side), pivot: { x: 0.5, y: 0.5 } };
}

export function addObjectType(project: Project, type: ObjectType): Project {
  return { ...project, objectTypes: [...objectTypesOf(project), type] };
}

export function addEnum(project: Project, added: Enum): Project {
  return { ...project, enums: [...enumsOf(project), added] };
}

function changeOne<T extends Named>(list: T[], id: number, noun: string, change: (element: T) => T): T[] {
  return mapShared(list, (element) => {
    if (element.id !== id) return element;
    const changed = change(element);
    if (changed.name !== element.name) renamed(list, id, changed.name, noun);
    return changed;
  });
}

export function changeObjectType(project: Project, id: number, change: (type: ObjectType) => ObjectType): Redefined {
  return redefine(project, { objectTypes: listed(changeOne(objectTypesOf(project), id, 'object type', change)) });
}

export function changeField(
  project: Project,
  typeId: number,
  id: number,
  change: (field: TypeField) => TypeField,
): Redefined {
  return changeObjectType(project, typeId, (type) =>
    withFields(type, { fields: changeOne(type.fields, id, 'field', change) }),
  );
}

/** Keeps all that does not depend on what the field holds. */
export function retyped(
  { id, name, description, required, list, default: usual }: TypeField,
  settings: FieldSettings,
): TypeField {
  return withFields<TypeField>({ id, name, ...settings }, { description, required, list, default: usual });
}

export function changeEnum(project: Project, id: number, change: (each: Enum) => Enum): Redefined {
  return redefine(project, { enums: listed(changeOne(enumsOf(project), id, 'enum', change)) });
}

export function changeEnumValue(
  project: Project,
  enumId: number,
  id: number,
  change: (value: Enum['values'][number]) => Enum['values'][number],
): Redefined {
  return changeEnum(project, enumId, (each) =>
    withFields(each, { values: changeOne(each.values, id, 'value', change) }),
  );
}

const usesEnum = (field: TypeField, id: number) => field.type === 'enum' && field.enum === id;

function mapFields(project: Project, change: (field: TypeField) => TypeField): Definitions {
  const inType = (type: ObjectType) => withFields(type, { fields: mapShared(type.fields, change) });
  return { objectTypes: listed(mapShared(objectTypesOf(project), inType)) };
}

/** Whatever had the value gets the `replacement`. With none, it loses it. */
export function removeEnumValue(project: Project, enumId: number, id: number, replacement?: number): Redefined {
  const replaced = (value: TypedValue) =>
    mapItems(value, (item) =>
      replacement !== undefined && isEnumChoice(item) && item.enumValue === id ? { enumValue: replacement } : item,
    );
  const withDefaults = redefine(
    project,
    mapFields(project, (field) =>
      usesEnum(field, enumId) && field.default ? withFields(field, { default: replaced(field.default) }) : field,
    ),
  ).project;
  const withValues = mapTypedObjects(withDefaults, (object) =>
    fieldsOf(withDefaults, object).reduce((each, field) => {
      const own = each.values?.[field.id];
      return own && usesEnum(field, enumId) ? withValue(withDefaults, each, field, replaced(own)) : each;
    }, object),
  );
  return changeEnum(withValues, enumId, (each) => ({
    ...each,
    values: each.values.filter((value) => value.id !== id),
  }));
}

const fieldsOf = (project: Project, object: SceneObject) => typeOf(project, object)?.fields ?? [];

/** Its fields become text, and keep the names of their values. */
export function removeEnum(project: Project, id: number): Redefined {
  const asText = mapFields(project, (field) => (usesEnum(field, id) ? retyped(field, { type: 'text' }) : field));
  return redefine(project, { ...asText, enums: listed(enumsOf(project).filter((each) => each.id !== id)) });
}

/** Its objects stay, with its name as their class and their values as custom properties. */
export function removeObjectType(project: Project, id: number): Project {
  const plain = mapTypedObjects(project, (object) => (object.type === id ? asPlainObject(project, object) : object));
  const rest = withFields(plain, { objectTypes: listed(objectTypesOf(project).filter((type) => type.id !== id)) });
  return mapSettings(rest, { objectType: (each) => (each === id ? null : each) });
}

/** An enum for the field to choose from, with a value for each text that it holds now. It is not in the project yet. */
export function enumForField(project: Project, type: ObjectType, field: TypeField): Enum {
  const own = typedObjectsOf(project).map((object) => (object.type === type.id ? object.values?.[field.id] : null));
  const held = [field.default, ...own].flatMap(itemsOf);
  const values: Named[] = [];
  for (const text of new Set(held.map((item) => textOfItem({ project, field }, item)?.trim()))) {
    if (text && freeName(values, text) === text) values.push(newNamed(values, text));
  }
  return { ...newNamed(enumsOf(project), field.name.charAt(0).toUpperCase() + field.name.slice(1)), values };
}

// An object's type and values as a class and custom properties, which is how Tiled, import rules and the C++ runtime
// know them. An object that was imported gives exactly the class and properties that it came with.
import type { SceneObject } from '../objects.ts';
import type { Project } from '../project.ts';
import { type Json, NO_OBJECT, type Property, type PropertyValue } from '../properties.ts';
import { nameOf } from '../references/reference.ts';
import { withFields } from '../sharing.ts';
import { type Enum, enumOf, type ObjectType, typeOf } from './object-type.ts';
import { pointOnLayer } from './points.ts';
import { fieldValue, type TypeField } from './type-field.ts';
import { isEnumChoice, isObjectLink, isPoint, itemsOf, type SingleValue, type TypedValue } from './values.ts';

/** The classes of the properties that have members. The first is LDtk's. */
export const VALUE_CLASSES = { cell: 'Point', point: 'MapPoint', link: 'SceneLink' } as const;

/** Under an object's `foreign`: how its source differed from what its type and values would give. */
export const AS_IMPORTED = 'asImported';

export type ImportNotes = {
  /** The names of its properties. */
  order?: string[];
  /** It had no class of its own, but its tile's. */
  classOfTile?: true;
};

function importNotes({ foreign }: SceneObject): Record<string, Json | undefined> {
  const notes = foreign?.[AS_IMPORTED];
  return notes && typeof notes === 'object' && !Array.isArray(notes) ? notes : {};
}

function record(className: string, type: 'int' | 'float', members: Record<string, number | string>): PropertyValue {
  const value = Object.entries(members).map(
    ([name, value]): Property => (typeof value === 'string' ? { name, type: 'string', value } : { name, type, value }),
  );
  return { type: 'class', className, value };
}

function enumProperty({ name: className, values, numbered }: Enum, items: SingleValue[], asFlags = false) {
  const places = items
    .map((item) => values.findIndex(({ id }) => isEnumChoice(item) && id === item.enumValue))
    .filter((place) => place >= 0);
  if (!places.length && !asFlags) return undefined;
  const bits = [...new Set(places)].reduce((sum, place) => sum + 2 ** place, 0);
  return numbered
    ? ({ type: 'int', className, value: asFlags ? bits : places[0] } as const)
    : ({ type: 'string', className, value: places.map((place) => values[place].name).join(',') } as const);
}

function singleProperty(
  project: Project,
  field: TypeField,
  item: SingleValue,
  object?: SceneObject,
): PropertyValue | undefined {
  if (typeof item === 'boolean') return { type: 'bool', value: item };
  if (typeof item === 'number')
    return { type: field.type === 'number' && field.whole && Number.isInteger(item) ? 'int' : 'float', value: item };
  if (typeof item === 'string') {
    return { type: field.type !== 'text' ? 'color' : field.form === 'file' ? 'file' : 'string', value: item };
  }
  if (isObjectLink(item)) {
    if (item.scene === undefined) return { type: 'object', value: item.object };
    return record(VALUE_CLASSES.link, 'int', { object: item.object, scene: nameOf(project.scenes, item.scene) });
  }
  if (isPoint(item)) {
    const { x, y } = object ? pointOnLayer(object, item) : item;
    const grid = field.type === 'point' && field.grid;
    if (!grid) return record(VALUE_CLASSES.point, 'float', { x, y });
    return record(VALUE_CLASSES.cell, 'int', { cx: Math.floor(x / grid), cy: Math.floor(y / grid) });
  }
  const choices = enumOf(project, field);
  return choices && enumProperty(choices, [item]);
}

/** Undefined for an empty value, which a property cannot be. */
export function valueAsProperty(
  project: Project,
  type: ObjectType,
  field: TypeField,
  value: TypedValue,
  object?: SceneObject,
): Property | undefined {
  const items = () => itemsOf(value).flatMap((item) => singleProperty(project, field, item, object) ?? []);
  const choices = enumOf(project, field);
  let held: PropertyValue | undefined;
  if (field.list)
    held = choices?.flags ? enumProperty(choices, itemsOf(value), true) : { type: 'list', value: items() };
  else if (value !== null) held = items().at(0);
  // Tiled has a property for an empty reference, and LDtk has none.
  else if (field.type === 'reference' && !type.foreign?.ldtk) held = { type: 'object', value: NO_OBJECT };
  return held && { name: field.name, ...held };
}

/** A custom property that has the name of a field outweighs it. The object keeps its type and values too. */
export function withValuesAsProperties(project: Project, object: SceneObject): SceneObject {
  const type = typeOf(project, object);
  if (!type) return object;
  const { order, classOfTile } = importNotes(object);
  const ofFields = type.fields
    .filter((field) => !object.properties.some(({ name }) => name === field.name))
    .flatMap((field) => valueAsProperty(project, type, field, fieldValue(object, field), object) ?? []);
  const properties = [...ofFields, ...object.properties];
  if (Array.isArray(order)) {
    const placeOf = ({ name }: Property) => (order.includes(name) ? order.indexOf(name) : order.length);
    properties.sort((a, b) => placeOf(a) - placeOf(b));
  }
  return { ...object, className: object.className || (classOfTile ? '' : type.name), properties };
}

/** Whether the property only repeats one of the object's values, in a form that an import gave it and no field has. */
export function isValueAsImported(project: Project, object: SceneObject, { name }: Property): boolean {
  return !!typeOf(project, object)?.fields.some(
    (field) => field.name === name && object.values?.[field.id] !== undefined,
  );
}

function withoutImportNotes(object: SceneObject): SceneObject {
  if (!object.foreign?.[AS_IMPORTED]) return object;
  const { [AS_IMPORTED]: _, ...foreign } = object.foreign;
  return withFields(object, { foreign: Object.keys(foreign).length ? foreign : undefined });
}

/** The object as one with no type, which has lost nothing. */
export function asPlainObject(project: Project, object: SceneObject): SceneObject {
  if (object.type === undefined) return object;
  const plain = withoutImportNotes(withValuesAsProperties(project, object));
  return withFields(plain, { type: undefined, values: undefined });
}

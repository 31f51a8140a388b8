// The reverse of as-properties.ts: an object's custom properties become the values of a type's fields.
import { fitsShape } from '../kinds/kinds.ts';
import { LIMITS } from '../limits.ts';
import { isEqual } from '../merge/plain-data.ts';
import type { SceneObject } from '../objects.ts';
import type { Project } from '../project.ts';
import { NO_OBJECT, type Property, type PropertyValue } from '../properties.ts';
import { findReferred } from '../references/reference.ts';
import { withFields } from '../sharing.ts';
import { asPlainObject, VALUE_CLASSES, valueAsProperty } from './as-properties.ts';
import { isColor, itemFromText } from './convert.ts';
import { type Definitions, enumOf, enumsOf, type ObjectType, typeOf } from './object-type.ts';
import { valuesWith } from './objects.ts';
import { pointOfObject } from './points.ts';
import type { FieldBasics, FieldSettings, TypeField } from './type-field.ts';
import type { ObjectLink, SingleValue, TypedValue } from './values.ts';

export type Members = Partial<Record<string, PropertyValue['value']>>;

/** Where the properties are read. */
export interface PropertySource {
  project: Project;
  /** Left out for a default, which can be neither a point nor a reference. */
  object?: SceneObject;
  /** Reads a property of a class that only its source knows. */
  readMembers?(members: Members, field: TypeField): SingleValue | undefined;
}

function fromMembers(source: PropertySource, field: TypeField, properties: Property[]): SingleValue | undefined {
  const members: Members = Object.fromEntries(properties.map(({ name, value }) => [name, value]));
  const { x = 0, y = 0, object: id, scene: name } = members;
  const { object, project } = source;
  const special = source.readMembers?.(members, field);
  if (special !== undefined || !object) return special;
  if (field.type === 'point') {
    const { cx = 0, cy = 0 } = members;
    const at = field.grid
      ? { x: (Number(cx) + 0.5) * field.grid, y: (Number(cy) + 0.5) * field.grid }
      : { x: +x, y: +y };
    const isOnMap = Math.max(Math.abs(at.x - object.x), Math.abs(at.y - object.y)) < LIMITS.coordinate.most / 2;
    return isOnMap && properties.length ? pointOfObject(object, at) : undefined;
  }
  const scene = field.type === 'reference' && typeof name === 'string' && findReferred(project.scenes, name);
  return scene && isId(id) ? ({ object: id, scene: scene.id } satisfies ObjectLink) : undefined;
}

const isId = (id: unknown): id is number => typeof id === 'number' && id !== NO_OBJECT && id === id >>> 0;

function itemFrom(source: PropertySource, field: TypeField, held: PropertyValue): SingleValue | undefined {
  if (held.type === 'list') return undefined;
  if (held.type === 'class') return fromMembers(source, field, held.value);
  if (field.type === 'reference') return source.object && isId(held.value) ? { object: held.value } : undefined;
  const choices = enumOf(source.project, field);
  const numbered = choices?.numbered && typeof held.value === 'number' ? choices.values[held.value] : undefined;
  return numbered ? { enumValue: numbered.id } : itemFromText({ project: source.project, field }, String(held.value));
}

/** The items of a list, which an enum of flags has in one value. */
function itemsIn(project: Definitions, field: TypeField, held: PropertyValue): PropertyValue[] {
  if (held.type === 'list') return held.value;
  const choices = enumOf(project, field);
  if (!choices?.flags) return [held];
  const { value } = held;
  const names =
    typeof value === 'number'
      ? choices.values.filter((_, bit) => Math.floor(value / 2 ** bit) % 2).map(({ name }) => name)
      : String(value).split(',');
  return names.map((name) => ({ type: 'string', value: name }));
}

/** Undefined for a property that says nothing that the field can hold. */
export function valueFromProperty(
  source: PropertySource,
  field: TypeField,
  held: PropertyValue,
): TypedValue | undefined {
  if (field.list) return itemsIn(source.project, field, held).flatMap((item) => itemFrom(source, field, item) ?? []);
  return field.type === 'reference' && held.value === NO_OBJECT ? null : itemFrom(source, field, held);
}

/**
 * The object as one of this type. A property goes only if its value gives it back exactly, so that a game which reads
 * properties sees no change.
 */
export function withPropertiesAsValues(
  source: Required<Pick<PropertySource, 'object'>> & PropertySource,
  type: ObjectType,
): SceneObject {
  const { project, object } = source;
  let { properties, values } = object;
  for (const field of type.fields) {
    const named = properties.filter(({ name }) => name === field.name);
    const property = named.at(-1);
    const value = property && valueFromProperty(source, field, property);
    if (value === undefined) continue;
    values = valuesWith(values, field, value);
    const isExact = named.length === 1 && isEqual(property, valueAsProperty(project, type, field, value, object));
    if (isExact) properties = properties.filter((each) => each !== property);
  }
  return withFields(object, { type: type.id, properties, values });
}

/** Values pass to the fields of the same name. Any others stay as custom properties. With no type, all do. A class of its own stays. */
export function withObjectType(project: Project, object: SceneObject, type: ObjectType | undefined): SceneObject {
  if (object.type === type?.id) return object;
  if (!type) return asPlainObject(project, object);
  const old = typeOf(project, object);
  const unset = old?.fields.filter(({ id }) => object.values?.[id] === undefined).map(({ name }) => name) ?? [];
  const plain = asPlainObject(project, object);
  const properties = plain.properties.filter((each) => object.properties.includes(each) || !unset.includes(each.name));
  const takesRole = isEqual(object.role, old?.role ?? { kind: 'none' }) && fitsShape(type.role.kind, object.shape.kind);
  const role = takesRole ? type.role : object.role;
  const className = object.className === type.name ? '' : object.className;
  return withPropertiesAsValues({ project, object: { ...plain, className, properties, role } }, type);
}

/** The kind of field that can hold the property. Undefined for a value of a class, or a list of mixed or unknown values. */
export function fieldSettingsFor(
  project: Definitions,
  held: PropertyValue,
): (FieldSettings & Pick<FieldBasics, 'list'>) | undefined {
  const choices = enumsOf(project).find(({ name }) => name === held.className);
  if (choices && held.type !== 'class') return { type: 'enum', enum: choices.id, ...(choices.flags && { list: {} }) };
  switch (held.type) {
    case 'bool':
      return { type: 'flag' };
    case 'int':
      return { type: 'number', whole: true };
    case 'float':
      return { type: 'number' };
    case 'string':
      return held.value.includes('\n') ? { type: 'text', form: 'lines' } : { type: 'text' };
    case 'file':
      return { type: 'text', form: 'file' };
    case 'color':
      return isColor(held.value) || !held.value ? { type: 'color' } : { type: 'text' };
    case 'object':
      return { type: 'reference' };
    case 'class':
      return held.className === VALUE_CLASSES.point ? { type: 'point' } : undefined;
    case 'list': {
      const [first, ...others] = held.value.map((item) => fieldSettingsFor(project, item));
      return first && !first.list && others.every((each) => isEqual(each, first)) ? { ...first, list: {} } : undefined;
    }
  }
}

// A pack leaves out what only the editor needs of a type, such as its role and the bounds of its fields.

import type { Definitions, Enum, ObjectType } from '../scene/object-types/object-type.ts';
import type { TypeField } from '../scene/object-types/type-field.ts';
import { itemsOf, type TypedValue } from '../scene/object-types/values.ts';
import type { SceneObject } from '../scene/objects.ts';
import { FIELD_TYPES, VALUE_KINDS } from './enums.ts';
import type * as stored from './generated/schema.ts';
import { readSpriteSheet } from './read-sprite-sheets.ts';
import { deeper, optional, readList, readPoint, readSize, required } from './read-values.ts';

function readValue(value: stored.FieldValue, depth = 0): TypedValue {
  const [number, text] = [value.number(), value.text()];
  switch (required(VALUE_KINDS.at(value.kind()))) {
    case 'empty':
      return null;
    case 'flag':
      return number !== 0;
    case 'number':
      return number;
    case 'text':
      return text;
    case 'enumValue':
      return { enumValue: number };
    case 'point':
      return readPoint(value.point());
    case 'object':
      return { object: number, ...optional('scene', text) };
    case 'list':
      return readList(
        value.itemsLength(),
        (index) => value.items(index),
        (item) => readValue(item, deeper(depth)),
      ).flatMap(itemsOf);
  }
}

/** To be spread into the object. */
export function readTypeAndValues(object: stored.MapObject): Pick<SceneObject, 'type' | 'values'> | null {
  const type = object.objectType();
  if (!type) return null;
  const entries = readList(
    object.valuesLength(),
    (index) => object.values(index),
    (value) => [value.field(), readValue(value)],
  );
  return { type, values: Object.fromEntries(entries) };
}

function readField(field: stored.TypeField): TypeField {
  return {
    id: field.id(),
    name: field.name(),
    type: required(FIELD_TYPES.at(field.type())),
    enum: field.enumId(),
    ...optional('list', field.isList() ? {} : null),
    default: readValue(required(field.defaultValue())),
  };
}

function readObjectType(type: stored.ObjectType): ObjectType {
  return {
    id: type.id(),
    name: type.name(),
    color: type.color(),
    shape: 'rectangle',
    ...readSize(type.size()),
    pivot: readPoint(type.pivot()),
    tags: readList(type.tagsLength(), (index) => type.tags(index), String),
    role: { kind: 'none' },
    fields: readList(type.fieldsLength(), (index) => type.fields(index), readField),
    ...optional('spriteSheet', readSpriteSheet(type.spriteSheet())),
    properties: [],
  };
}

function readEnum(each: stored.EnumType): Enum {
  const names = readList(each.valueNamesLength(), (index) => each.valueNames(index), String);
  const ids = each.valueIdsArray();
  return {
    id: each.id(),
    name: each.name(),
    values: names.map((name, index) => ({ id: required(ids?.[index]), name })),
  };
}

export function readDefinitions(pack: stored.Pack): Definitions {
  const objectTypes = readList(pack.objectTypesLength(), (index) => pack.objectTypes(index), readObjectType);
  const enums = readList(pack.enumsLength(), (index) => pack.enums(index), readEnum);
  return objectTypes.length + enums.length ? { objectTypes, enums } : {};
}

import type { Builder, Offset } from 'flatbuffers';
import { withValuesAsProperties } from '../scene/object-types/as-properties.ts';
import { mapTypedObjects } from '../scene/object-types/every-object.ts';
import type { Enum, ObjectType } from '../scene/object-types/object-type.ts';
import { fieldDefault, type TypeField } from '../scene/object-types/type-field.ts';
import {
  isEnumChoice,
  isObjectLink,
  isPoint,
  mapOwnItems,
  type TypedValue,
  type WithValues,
} from '../scene/object-types/values.ts';
import type { Project } from '../scene/project.ts';
import { nameOf } from '../scene/references/reference.ts';
import { FIELD_TYPES, VALUE_KINDS } from './enums.ts';
import * as stored from './generated/schema.ts';
import { writeSpriteSheet } from './write-sprite-sheets.ts';
import { writeIntegers, writeList, writePoint, writeSize, writeText, writeTexts } from './write-values.ts';

/** Objects also get their type and values as a class and properties, and name the scenes that they refer to. */
export function withTypesSpelled(project: Project): Project {
  return mapTypedObjects(project, (object) =>
    mapOwnItems(withValuesAsProperties(project, object), (item) =>
      isObjectLink(item) && item.scene !== undefined ? { ...item, scene: nameOf(project.scenes, item.scene) } : item,
    ),
  );
}

function partsOf(value: TypedValue): [kind: (typeof VALUE_KINDS)[number], number?: number, text?: string] {
  if (value === null) return ['empty'];
  if (typeof value === 'boolean') return ['flag', Number(value)];
  if (typeof value === 'number') return ['number', value];
  if (typeof value === 'string') return ['text', 0, value];
  if (isEnumChoice(value)) return ['enumValue', value.enumValue];
  if (isObjectLink(value)) return ['object', value.object, String(value.scene ?? '')];
  return [isPoint(value) ? 'point' : 'list'];
}

function writeValue(builder: Builder, value: TypedValue, fieldId = 0): Offset {
  const [kind, number = 0, given] = partsOf(value);
  const text = writeText(builder, given);
  const items = Array.isArray(value) ? writeList(builder, value, (_, item) => writeValue(builder, item)) : 0;
  stored.FieldValue.startFieldValue(builder);
  if (isPoint(value)) stored.FieldValue.addPoint(builder, writePoint(builder, value));
  stored.FieldValue.addNumber(builder, number);
  stored.FieldValue.addField(builder, fieldId);
  stored.FieldValue.addText(builder, text);
  stored.FieldValue.addItems(builder, items);
  stored.FieldValue.addKind(builder, VALUE_KINDS.indexOf(kind));
  return stored.FieldValue.endFieldValue(builder);
}

export function writeOwnValues(builder: Builder, { values }: WithValues): Offset {
  return values ? writeList(builder, Object.entries(values), (_, [id, value]) => writeValue(builder, value, +id)) : 0;
}

function writeField(builder: Builder, field: TypeField): Offset {
  const name = writeText(builder, field.name);
  const usual = writeValue(builder, fieldDefault(field));
  stored.TypeField.startTypeField(builder);
  stored.TypeField.addId(builder, field.id);
  stored.TypeField.addName(builder, name);
  stored.TypeField.addDefaultValue(builder, usual);
  if (field.type === 'enum') stored.TypeField.addEnumId(builder, field.enum);
  stored.TypeField.addType(builder, FIELD_TYPES.indexOf(field.type));
  stored.TypeField.addIsList(builder, !!field.list);
  return stored.TypeField.endTypeField(builder);
}

export function writeObjectType(builder: Builder, type: ObjectType): Offset {
  const name = writeText(builder, type.name);
  const color = writeText(builder, type.color);
  const tags = writeTexts(builder, type.tags);
  const fields = writeList(builder, type.fields, writeField);
  const spriteSheet = writeSpriteSheet(builder, type.spriteSheet);
  stored.ObjectType.startObjectType(builder);
  stored.ObjectType.addSize(builder, writeSize(builder, type));
  stored.ObjectType.addPivot(builder, writePoint(builder, type.pivot));
  stored.ObjectType.addId(builder, type.id);
  stored.ObjectType.addName(builder, name);
  stored.ObjectType.addColor(builder, color);
  stored.ObjectType.addTags(builder, tags);
  stored.ObjectType.addFields(builder, fields);
  stored.ObjectType.addSpriteSheet(builder, spriteSheet);
  return stored.ObjectType.endObjectType(builder);
}

export function writeEnum(builder: Builder, { id, name: label, values }: Enum): Offset {
  const name = writeText(builder, label);
  const names = writeTexts(
    builder,
    values.map((value) => value.name),
  );
  const ids = writeIntegers(
    builder,
    values.map((value) => value.id),
  );
  stored.EnumType.startEnumType(builder);
  stored.EnumType.addId(builder, id);
  stored.EnumType.addName(builder, name);
  stored.EnumType.addValueNames(builder, names);
  stored.EnumType.addValueIds(builder, ids);
  return stored.EnumType.endEnumType(builder);
}

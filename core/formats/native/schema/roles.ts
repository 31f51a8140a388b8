// The stored form of an object's role, derived from the kinds' descriptors.
import * as z from 'zod';
import { defaultOf, type Field, type FieldTable } from '../../../scene/kinds/field.ts';
import { KIND_NAMES, KINDS } from '../../../scene/kinds/kinds.ts';
import type { Role } from '../../../scene/objects.ts';
import { coordinate, id, record, reference, taggedUnion, usually } from './fields.ts';

function valueSchema(field: Field): z.ZodType {
  switch (field.type) {
    case 'flag':
      return z.boolean();
    case 'number':
      if (field.bound === 'coordinate') return coordinate;
      return field.bound === 'above zero' ? z.number().positive() : z.number().min(0);
    case 'text':
    case 'color':
    case 'word':
      return z.string();
    case 'words':
      return z.array(z.string());
    case 'choice':
      return z.enum(field.choices.map(({ value }) => value));
    case 'element':
    case 'object':
      return defaultOf(field) === '' ? reference : id;
    case 'enum':
    case 'point':
    case 'reference':
      return z.never();
    case 'list':
      return z.array(record(shapeOf(field.fields)));
  }
}

function fieldSchema(field: Field): z.ZodType {
  const usual = defaultOf(field);
  const schema = usual === null && !field.optional ? valueSchema(field).nullable() : valueSchema(field);
  if (field.optional) return schema.optional();
  return usual === undefined ? schema : usually(schema, usual);
}

function shapeOf(table: FieldTable): Record<string, z.ZodType> {
  return Object.fromEntries(Object.entries(table).map(([name, field]) => [name, fieldSchema(field)]));
}

export const role = taggedUnion<Role>(
  'kind',
  Object.fromEntries(KIND_NAMES.map((kind) => [kind, shapeOf(KINDS[kind].fields)])),
);

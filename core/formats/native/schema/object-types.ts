import * as z from 'zod';
import { LIMITS } from '../../../scene/limits.ts';
import type { Enum, EnumValue, ObjectType } from '../../../scene/object-types/object-type.ts';
import type { FieldPictures, TypeBase } from '../../../scene/object-types/objects.ts';
import type { FieldBasics, TypeField } from '../../../scene/object-types/type-field.ts';
import { beyond, color, type Fields, fields, id, idKey, list, usually, variants } from './fields.ts';
import { point, size, typedValue } from './objects.ts';
import { annotated } from './properties.ts';
import { role } from './roles.ts';
import { spriteSheet } from './sprite-sheets.ts';
import { tile } from './tiles.ts';

const named = { id, name: z.string() };
const mark = z.literal(true).optional();
const count = z.uint32().optional();

const basics: Fields<FieldBasics> = {
  ...named,
  description: z.string().optional(),
  list: fields<NonNullable<FieldBasics['list']>>({ min: count, max: count }).optional(),
  required: mark,
  default: typedValue.optional(),
};

const typeField = variants<TypeField, 'type'>('type', {
  flag: basics,
  number: {
    ...basics,
    whole: mark,
    min: z.number().optional(),
    max: z.number().optional(),
    unit: z.string().optional(),
    drawnAs: z.enum(['radius', 'radius in cells']).optional(),
  },
  text: { ...basics, form: z.enum(['lines', 'file']).optional() },
  color: basics,
  enum: { ...basics, enum: id, givesPicture: mark },
  point: { ...basics, drawnAs: z.enum(['path', 'loop']).optional(), grid: z.number().positive().optional() },
  reference: { ...basics, objectTypes: z.array(id).optional() },
});

const figure = {
  shape: usually(z.enum(['rectangle', 'ellipse', 'point']), 'rectangle'),
  ...size,
  pivot: usually(point, { x: 0, y: 0 }),
};
const typeRole = usually(role, { kind: 'none' });

export const typeBase = fields<TypeBase>({
  id,
  tile: tile.optional(),
  ...figure,
  role: typeRole,
  pictures: list(fields<FieldPictures>({ field: id, usual: tile.optional(), tiles: z.record(idKey, tile) })),
});

export const objectType = fields<ObjectType>({
  ...named,
  // In a pack, 0 stands for no type.
  id: id.min(1),
  description: z.string().optional(),
  color,
  tile: tile.optional(),
  spriteSheet: spriteSheet.optional(),
  ...figure,
  tags: list(z.string()),
  role: typeRole,
  fields: usually(z.array(typeField).max(LIMITS.fields.most, beyond('fields')), []),
  ...annotated,
});

export const enumType = fields<Enum>({
  ...named,
  values: list(fields<EnumValue>({ ...named, color: color.optional(), tile: tile.optional() })),
  numbered: mark,
  flags: mark,
  foreign: annotated.foreign,
});

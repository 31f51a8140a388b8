// Shorthand for a sample's object types.
import type { Enum, EnumValue, ObjectType } from '../../core/scene/object-types/object-type.ts';
import type { TypedValues } from '../../core/scene/object-types/values.ts';
import type { SpriteSheet } from '../../core/scene/sprite-sheets.ts';
import { TILE } from './art/picture.ts';
import type { NamedObject } from './scene-parts.ts';

export function objectType(id: number, name: string, color: string, parts: Partial<ObjectType>): ObjectType {
  const plain = { width: TILE, height: TILE, pivot: { x: 0, y: 0 }, tags: [], fields: [], properties: [] };
  return { id, name, color, shape: 'rectangle', role: { kind: 'none' }, ...plain, ...parts };
}

/** Values are numbered from 1. */
export function enumeration(id: number, name: string, values: Omit<EnumValue, 'id'>[]): Enum {
  return { id, name, values: values.map((value, index) => ({ id: index + 1, ...value })) };
}

export const choices = (...ids: number[]) => ids.map((enumValue) => ({ enumValue }));

export function ofType(type: number, [name, figure, role]: NamedObject, values?: TypedValues): NamedObject {
  return [name, figure, role, { type, ...(values && { values }) }];
}

/** A type for one spawn. Its NPC has the same body as others, and a look of its own. */
export function characterType([name, , role, typed]: NamedObject, spriteSheet: SpriteSheet): ObjectType {
  const title = name[0].toUpperCase() + name.slice(1);
  return objectType(typed?.type ?? 0, title, '#74c0fc', { shape: 'point', role, tags: ['character'], spriteSheet });
}

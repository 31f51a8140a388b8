// Readers of the small things that many tables hold.
import type { Point } from '../geometry/point.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Size } from '../scene/objects.ts';
import type { Property, PropertyValue } from '../scene/properties.ts';
import type { ImageRef } from '../scene/tilesets.ts';
import { PROPERTY_TYPES } from './enums.ts';
import type * as stored from './generated/schema.ts';
import { damaged } from './pack-error.ts';

export function required<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw damaged('a required field is missing or has an unknown value');
  return value;
}

export function readList<Stored, T>(
  length: number,
  at: (index: number) => Stored | null,
  read: (element: Stored) => T,
): T[] {
  const list: T[] = [];
  for (let index = 0; index < length; index++) list.push(read(required(at(index))));
  return list;
}

/** To be spread into an element whose field is left out when it is '', 0 or null. */
export function optional<Key extends string, T>(key: Key, value: T | null): Partial<Record<Key, T>> {
  const field: Partial<Record<Key, T>> = {};
  if (value) field[key] = value;
  return field;
}

export function deeper(depth: number): number {
  if (depth > LIMITS.nesting.most) throw damaged(`it is nested more than ${LIMITS.nesting.most} deep`);
  return depth + 1;
}

export function readPoint(point: stored.Point | null): Point {
  return { x: required(point).x(), y: required(point).y() };
}

export function readSize(size: stored.Size | null): Size {
  return { width: required(size).width(), height: required(size).height() };
}

export function readImageRef(image: stored.ImageRef | null): ImageRef | null {
  if (!image) return null;
  const size = { width: image.width(), height: image.height() };
  return { path: image.path(), ...size, ...optional('transparentColor', image.transparentColor()) };
}

function readValue(property: stored.Property, depth: number): PropertyValue {
  const type = required(PROPERTY_TYPES.at(property.type()));
  const custom = optional('className', property.className());
  const members = <T>(read: (member: stored.Property, depth: number) => T) =>
    readList(
      property.membersLength(),
      (index) => property.members(index),
      (member) => read(member, deeper(depth)),
    );
  switch (type) {
    case 'string':
    case 'color':
    case 'file':
      return { type, value: property.text(), ...custom };
    case 'int':
    case 'float':
    case 'object':
      return { type, value: property.number(), ...custom };
    case 'bool':
      return { type, value: property.number() !== 0, ...custom };
    case 'class':
      return { type, value: members(readProperty), ...custom };
    case 'list':
      return { type, value: members(readValue), ...custom };
  }
}

export function readProperty(property: stored.Property, depth = 0): Property {
  return { name: property.name(), ...readValue(property, depth) };
}

export function readProperties(owner: Pick<stored.Pack, 'properties' | 'propertiesLength'>): Property[] {
  return readList(owner.propertiesLength(), (index) => owner.properties(index), readProperty);
}

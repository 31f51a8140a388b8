import type { PropertyValue } from '../../../core/scene/properties.ts';
import { NO_OBJECT } from '../../../core/scene/properties.ts';

export type PropertyType = PropertyValue['type'];

/** In the order that menus offer them. */
export const PROPERTY_TYPES: readonly { type: PropertyType; title: string }[] = [
  { type: 'string', title: 'Text' },
  { type: 'int', title: 'Whole number' },
  { type: 'float', title: 'Number' },
  { type: 'bool', title: 'Yes or no' },
  { type: 'color', title: 'Colour' },
  { type: 'file', title: 'File' },
  { type: 'object', title: 'Object' },
  { type: 'class', title: 'Class' },
  { type: 'list', title: 'List' },
];

export const isColor = (text: string) => /^#[\da-f]{6}([\da-f]{2})?$/i.test(text);

/** A value of the type, keeping what it can of `old`. */
export function valueOfType(type: PropertyType, old?: PropertyValue): PropertyValue {
  if (old?.type === type) return old;
  const plain = !old || old.type === 'class' || old.type === 'list' ? '' : old.value;
  const number = Number.isFinite(Number(plain)) ? Number(plain) : 0;
  switch (type) {
    case 'string':
    case 'file':
      return { type, value: String(plain) };
    case 'color':
      return { type, value: isColor(String(plain)) ? String(plain) : '#ffffff' };
    case 'int':
      return { type, value: Math.round(number) || 0 };
    case 'float':
      return { type, value: number };
    case 'object':
      return { type, value: NO_OBJECT };
    case 'bool':
      return { type, value: plain === 'true' || number !== 0 };
    case 'class':
      return {
        type,
        value: old?.type === 'list' ? old.value.map((each, index) => ({ ...each, name: String(index + 1) })) : [],
      };
    case 'list':
      if (old?.type === 'class') return { type, value: old.value.map(withoutName) };
      return { type, value: old ? [withoutName(old)] : [] };
  }
}

function withoutName({ name, ...value }: PropertyValue & { name?: string }): PropertyValue {
  return value;
}

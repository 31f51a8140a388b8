// Carries values over to a field that holds another kind of value.
import { type Definitions, enumOf } from './object-type.ts';
import type { TypeField } from './type-field.ts';
import { isEnumChoice, isObjectLink, isPoint, itemsOf, type SingleValue, type TypedValue } from './values.ts';

/** A field with the definitions that it belongs to. */
export interface FieldIn {
  project: Definitions;
  field: TypeField;
}

export const isColor = (text: string) => /^#[\da-f]{6}([\da-f]{2})?$/i.test(text);

/** Undefined for a point, a reference, or a value that its enum lacks. */
export function textOfItem({ project, field }: FieldIn, item: SingleValue): string | undefined {
  if (isEnumChoice(item)) return enumOf(project, field)?.values.find(({ id }) => id === item.enumValue)?.name;
  return typeof item === 'object' ? undefined : String(item);
}

/** Undefined for text that says nothing that the field can hold. */
export function itemFromText({ project, field }: FieldIn, text: string): SingleValue | undefined {
  const word = text.trim().toLowerCase();
  switch (field.type) {
    case 'text':
      return text;
    case 'color':
      return isColor(word) || !word ? word : undefined;
    case 'flag':
      return word === 'true' || word === '1' ? true : word === 'false' || word === '0' ? false : undefined;
    case 'number': {
      const number = word === 'true' ? 1 : word === 'false' ? 0 : Number(word || Number.NaN);
      return Number.isFinite(number) ? number : undefined;
    }
    case 'enum': {
      const values = enumOf(project, field)?.values ?? [];
      const found = values.find(({ name }) => name === text) ?? values.find(({ name }) => name.toLowerCase() === word);
      return found && { enumValue: found.id };
    }
    default:
      return undefined;
  }
}

function convertItem(item: SingleValue, from: FieldIn, to: FieldIn): SingleValue | undefined {
  if (isPoint(item) || isObjectLink(item)) return from.field.type === to.field.type ? item : undefined;
  if (from.field.type === 'enum' && to.field.type === 'enum' && from.field.enum === to.field.enum) {
    return textOfItem(to, item) === undefined ? undefined : item;
  }
  const text = textOfItem(from, item);
  return text === undefined ? text : itemFromText(to, text);
}

/** `value` is undefined where nothing is left of it. `lost` are the items that have no place in the new field. */
export function convertValue(
  given: TypedValue,
  from: FieldIn,
  to: FieldIn,
): { value?: TypedValue; lost: SingleValue[] } {
  const kept: SingleValue[] = [];
  const lost: SingleValue[] = [];
  for (const item of itemsOf(given)) {
    const converted = to.field.list || !kept.length ? convertItem(item, from, to) : undefined;
    const isRounded =
      typeof converted === 'number' && to.field.type === 'number' && to.field.whole && !Number.isInteger(converted);
    if (converted !== undefined) kept.push(isRounded ? Math.round(converted) : converted);
    if ((converted === undefined && item !== '') || isRounded) lost.push(item);
  }
  if (to.field.list) return { value: kept, lost };
  return { value: kept.at(0) ?? (lost.length || to.field.type === 'flag' ? undefined : null), lost };
}

import type { Json, Property, PropertyValue } from '../../scene/properties.ts';
import { Fields, numberFrom, switchFrom, wrongValue } from '../syntax/fields.ts';
import { isRecord, type JsonRecord } from '../syntax/record.ts';
import { within } from '../text.ts';

/** The object ids of a level's entities, by their iid. */
export type EntityIds = ReadonlyMap<string, number>;

/** For the members of points, tile rectangles and references, and for field types newer than this reader. */
function untypedValue(value: Json): PropertyValue {
  if (typeof value === 'string') return { type: 'string', value };
  if (typeof value === 'boolean') return { type: 'bool', value };
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw wrongValue('__value', 'a finite number', value);
    return { type: Number.isInteger(value) ? 'int' : 'float', value };
  }
  if (Array.isArray(value)) return { type: 'list', value: value.map(untypedValue) };
  const members = Object.entries(value ?? {}).map(([name, member]) => ({ name, ...untypedValue(member) }));
  return { type: 'class', value: members };
}

function typedValue(type: string, value: Json, entityIds: EntityIds): PropertyValue {
  if (value === null) return { type: 'class', className: type, value: [] };
  if (type.startsWith('Array<') && Array.isArray(value)) {
    return { type: 'list', value: value.map((each) => typedValue(type.slice('Array<'.length, -1), each, entityIds)) };
  }
  if (type === 'Int' || type === 'Float') {
    const number = numberFrom(value);
    if (number === undefined) throw wrongValue('__value', 'a number', value);
    return { type: type === 'Int' ? 'int' : 'float', value: number };
  }
  if (type === 'Bool') {
    const flag = switchFrom(value);
    if (flag === undefined) throw wrongValue('__value', 'true or false', value);
    return { type: 'bool', value: flag };
  }
  if (typeof value === 'string') {
    if (type === 'Color') return { type: 'color', value: value.toLowerCase() };
    if (type === 'FilePath') return { type: 'file', value };
    const enumName = /^(?:Local|Extern)Enum\.(.+)$/s.exec(type)?.[1];
    return { type: 'string', ...(enumName ? { className: enumName } : {}), value };
  }
  const target = type === 'EntityRef' && isRecord(value) ? entityIds.get(new Fields(value).text('entityIid')) : 0;
  return target ? { type: 'object', value: target } : { ...untypedValue(value), className: type };
}

/** The fields of an entity or a level. A property cannot be null, so fields with no value are handed back as unused. */
export function readFields(owner: Fields, entityIds: EntityIds): { properties: Property[]; unused: JsonRecord } {
  const properties: Property[] = [];
  const unset: JsonRecord[] = [];
  for (const record of owner.children('fieldInstances')) {
    const field = new Fields(record);
    const [name, type, value] = [field.text('__identifier'), field.text('__type'), field.take('__value')];
    if (value === undefined) unset.push(record);
    else properties.push({ name, ...within(`field "${name}"`, () => typedValue(type, value, entityIds)) });
  }
  return { properties, unused: unset.length ? { fieldInstances: unset } : {} };
}

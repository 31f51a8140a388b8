import type { Json, Property, PropertyValue } from '../../scene/properties.ts';
import { colorFromArgb, colorToArgb } from '../syntax/argb-colors.ts';
import { Fields, numberFrom, switchFrom } from '../syntax/fields.ts';
import { isRecord, type JsonRecord, recordOf, recordsIn } from '../syntax/record.ts';

/** JSON gives a class's members, and Tiled before 1.2 any property, without a type. */
function untypedValue(value: Json): PropertyValue {
  if (Array.isArray(value)) return typedValue('list', value);
  if (isRecord(value)) return typedValue('class', value);
  if (typeof value === 'boolean') return { type: 'bool', value };
  if (typeof value !== 'number' || !Number.isFinite(value)) return { type: 'string', value: String(value ?? '') };
  return { type: Number.isInteger(value) ? 'int' : 'float', value };
}

/** A value that does not fit its type stays as what it is, so that nothing is lost. */
function typedValue(type: string, value: Json): PropertyValue {
  if (type === 'list' && Array.isArray(value)) {
    return {
      type,
      value: value.map((item) => (isRecord(item) && 'value' in item ? valueFrom(item) : untypedValue(item))),
    };
  }
  if (type === 'class' && typeof value === 'object') return { type, value: propertiesFrom(value) };
  const [number, flag] = [numberFrom(value), switchFrom(value)];
  if (type === 'bool' && flag !== undefined) return { type, value: flag };
  if (number !== undefined && (type === 'int' || type === 'float' || type === 'object')) {
    return { type: Number.isInteger(number) ? type : 'float', value: number };
  }
  if (typeof value !== 'string') return untypedValue(value);
  if (type === 'color') return { type, value: colorFromArgb(value) ?? value };
  return { type: type === 'file' ? type : 'string', value };
}

function valueFrom(record: JsonRecord): PropertyValue {
  const fields = new Fields(record);
  const value = typedValue(fields.text('type').toLowerCase(), fields.take('value') ?? '');
  const className = fields.text('propertytype') || fields.text('propertyType');
  return className ? { ...value, className } : value;
}

/** From a list of properties, or from a plain object with its `types` beside it. */
export function propertiesFrom(list: Json | undefined, types: JsonRecord = {}): Property[] {
  const records = isRecord(list)
    ? Object.entries(list).map(([name, value]) => ({
        name,
        value,
        type: Object.hasOwn(types, name) ? types[name] : '',
      }))
    : recordsIn(list);
  return records.map((record) => ({ name: new Fields(record).text('name'), ...valueFrom(record) }));
}

export function readProperties(fields: Fields): Property[] {
  return propertiesFrom(fields.take('properties'), fields.child('propertytypes'));
}

function valueRecord(property: PropertyValue): JsonRecord {
  const written = (value: Json) => recordOf({ type: property.type, propertytype: property.className, value });
  if (property.type === 'class') return written(propertyRecords(property.value));
  if (property.type === 'list') return written(property.value.map(valueRecord));
  return written(property.type === 'color' ? colorToArgb(property.value) : property.value);
}

export function propertyRecords(properties: readonly Property[]): JsonRecord[] {
  return properties.map((property) => ({ name: property.name, ...valueRecord(property) }));
}

/** To be spread into a record. */
export function propertiesField(properties: readonly Property[]): JsonRecord {
  return properties.length ? { properties: propertyRecords(properties) } : {};
}

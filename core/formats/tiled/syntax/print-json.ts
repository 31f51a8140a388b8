import type { Json } from '../../../scene/properties.ts';
import { isRecord, type JsonRecord, recordsIn } from '../../syntax/record.ts';
import { cellRows } from './tile-data.ts';

/** JSON has no place for the types of a class's members. */
function plainValue({ type, value }: JsonRecord): Json {
  if (type !== 'class' || !Array.isArray(value)) return value;
  return Object.fromEntries(recordsIn(value).map((member) => [member.name, plainValue(member)]));
}

function printField(record: JsonRecord, name: string, indent: string): string {
  const value = name === 'value' ? plainValue(record) : record[name];
  if (name !== 'data' || !Array.isArray(value) || value.some((cell) => typeof cell !== 'number')) {
    return print(value, indent);
  }
  return `[\n${indent} ${cellRows(value, Number(record.width)).join(`,\n${indent} `)}\n${indent}]`;
}

function print(value: Json, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent} `;
  const parts = isRecord(value)
    ? Object.keys(value).map((name) => `${JSON.stringify(name)}: ${printField(value, name, inner)}`)
    : value.map((item) => print(item, inner));
  const [open, close] = isRecord(value) ? '{}' : '[]';
  const flat = Object.values(value).every((each) => typeof each !== 'object');
  return flat ? open + parts.join(', ') + close : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** A row of tiles to a line, so that maps diff well. */
export function printTiledJson(document: JsonRecord): string {
  return `${print(document, '')}\n`;
}

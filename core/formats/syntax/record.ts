import type { Json } from '../../scene/properties.ts';

/**
 * An element of a map file, as JSON has it. Tiled's XML is read into this form and written from it.
 * It differs from that JSON in one way: a class property's value may be a list of properties, which keeps their types.
 */
export type JsonRecord = { [key: string]: Json };

export function isRecord(value: Json | undefined): value is JsonRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function recordsIn(value: Json | undefined): JsonRecord[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** Leaves out the fields that are undefined. */
export function recordOf(fields: Record<string, Json | undefined>): JsonRecord {
  return Object.fromEntries(Object.entries(fields).filter((field): field is [string, Json] => field[1] !== undefined));
}

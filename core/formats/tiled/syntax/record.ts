import type { Json } from '../../../scene/properties.ts';

/**
 * An element of a Tiled file, laid out as in Tiled's JSON. XML is read into this form and written from it.
 * It differs from that JSON in one way: a class property's value may be a list of properties, which keeps their types.
 */
export type TiledRecord = { [key: string]: Json };

export function isRecord(value: Json | undefined): value is TiledRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function recordsIn(value: Json | undefined): TiledRecord[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** Leaves out the fields that are undefined. */
export function recordOf(fields: Record<string, Json | undefined>): TiledRecord {
  return Object.fromEntries(Object.entries(fields).filter((field): field is [string, Json] => field[1] !== undefined));
}

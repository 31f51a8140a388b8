import type { Json } from '../../../scene/properties.ts';
import { isRecord, type JsonRecord, recordsIn } from '../../syntax/record.ts';

/** Tiled 1.8 reads this too. */
const USUAL_VERSION = '1.10';
const NEWEST_VERSION = '1.12';

/** What the newest version added, and how to tell it in an element's record. */
const ADDITIONS: [name: string, isIn: (record: JsonRecord) => boolean][] = [
  ['capsules', ({ objects }) => recordsIn(objects).some(({ capsule }) => capsule === true)],
  ['list properties', ({ type, value }) => type === 'list' && Array.isArray(value)],
  ['blend modes', ({ mode }) => mode !== undefined],
  ['the opacity of objects', ({ objects }) => recordsIn(objects).some(({ opacity }) => opacity !== undefined)],
];

/** The fields that lead to elements or to properties. */
const NESTING = ['layers', 'objects', 'tilesets', 'tiles', 'objectgroup', 'wangsets', 'colors', 'properties', 'value'];

function findAdditions(value: Json | undefined, found: Set<string>): void {
  if (Array.isArray(value)) for (const each of value) findAdditions(each, found);
  if (!isRecord(value)) return;
  for (const [name, isIn] of ADDITIONS) if (isIn(value)) found.add(name);
  for (const field of NESTING) findAdditions(value[field], found);
}

/** The record of a map's or a tileset's file, with the oldest version of the format that holds all of it. */
export function withVersion({ type, ...record }: JsonRecord, warn: (warning: string) => void): JsonRecord {
  const found = new Set<string>();
  findAdditions(record, found);
  for (const name of found) {
    warn(`Open this export in Tiled ${NEWEST_VERSION} or later. An older one loses ${name} when it saves.`);
  }
  return { type, version: found.size ? NEWEST_VERSION : USUAL_VERSION, ...record };
}

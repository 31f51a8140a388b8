// What every part of the reader needs to take values out of LDtk's JSON.

import type { Point } from '../../geometry/point.ts';
import { enforceLimit } from '../../scene/limits.ts';
import type { Annotated, Json } from '../../scene/properties.ts';
import { Fields, numberFrom, wrongValue } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';

/** To be spread into an element: the fields that Polku does not use, as they came. */
export function keepForeign(unused: JsonRecord): Pick<Annotated, 'foreign'> {
  return Object.keys(unused).length ? { foreign: { ldtk: unused } } : {};
}

/** Empty when absent. */
export function listOf(fields: Fields, name: string): Json[] {
  const list = fields.take(name) ?? [];
  if (Array.isArray(list)) return list;
  throw wrongValue(name, 'a list', list);
}

export function wholeNumbersIn(list: readonly Json[], name: string): number[] {
  return list.map((entry) => {
    const number = numberFrom(entry) ?? -1;
    if (!Number.isInteger(number) || number < 0) throw wrongValue(name, 'a list of whole numbers', entry);
    return number;
  });
}

export function numbersOf(fields: Fields, name: string, count: number, fallback?: number[]): number[] {
  const list = fields.take(name) ?? fallback;
  const numbers = Array.isArray(list) && list.length === count ? list.flatMap((each) => numberFrom(each) ?? []) : [];
  if (numbers.length !== count) throw wrongValue(name, `a list of ${count} numbers`, list);
  for (const number of numbers) enforceLimit('coordinate', Math.abs(number));
  return numbers;
}

export function pointOf(fields: Fields, name: string, fallback?: Point): Point {
  const [x, y] = numbersOf(fields, name, 2, fallback && [fallback.x, fallback.y]);
  return { x, y };
}

export function gridSizeOf(fields: Fields, name: string, fallback?: number): number {
  const size = fields.integer(name, 1, fallback);
  enforceLimit('tileSize', size);
  return size;
}

/** Brought within 0 to 1. */
export function shareOf(fields: Fields, name: string, fallback: number): number {
  return Math.max(0, Math.min(1, fields.number(name, fallback)));
}

/** Looks definitions up by their uid. An unknown one has no fields, since instances repeat all that is essential. */
export function definitionsIn(definitions: Fields, name: string): (uid: number) => Fields {
  const byUid = new Map(definitions.children(name).map((record) => [new Fields(record).number('uid'), record]));
  return (uid) => new Fields(byUid.get(uid) ?? {});
}

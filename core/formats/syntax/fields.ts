import { InputError } from '../../errors.ts';
import { enforceLimit } from '../../scene/limits.ts';
import type { Json } from '../../scene/properties.ts';
import { colorFromArgb } from './argb-colors.ts';
import { isRecord, type JsonRecord } from './record.ts';

const DECIMAL = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i;
const SWITCH_WORDS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0', ''].map((word) => [word, false] as const),
]);

export function numberFrom(value: Json): number | undefined {
  const number = typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

export function switchFrom(value: Json): boolean | undefined {
  return typeof value === 'object' ? undefined : SWITCH_WORDS.get(String(value).trim().toLowerCase());
}

const LONGEST_QUOTE = 40;

export function wrongValue(name: string, expected: string, value: Json | undefined): InputError {
  if (value === undefined) return new InputError(`"${name}" is missing.`);
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return new InputError(`"${name}" must be ${expected}, but is ${quote}.`);
}

/** Reads a record's fields by type, and knows which are left. A field with no fallback is required. */
export class Fields {
  private readonly record: JsonRecord;
  private readonly taken = new Set<string>();

  constructor(record: JsonRecord) {
    this.record = record;
  }

  /** Null counts as absent. */
  take(name: string): Json | undefined {
    this.taken.add(name);
    return this.record[name] ?? undefined;
  }

  /** Leaves the field among those not yet read. */
  peek(name: string): Json | undefined {
    return this.record[name];
  }

  skip(...names: string[]): void {
    for (const name of names) this.taken.add(name);
  }

  has(name: string): boolean {
    return (this.record[name] ?? null) !== null;
  }

  private read<T>(name: string, expected: string, convert: (value: Json) => T | undefined, fallback?: T): T {
    const value = this.take(name);
    const result = value === undefined ? fallback : convert(value);
    if (result === undefined) throw wrongValue(name, expected, value);
    return result;
  }

  text(name: string, fallback = ''): string {
    return this.read(name, 'text', (value) => (typeof value === 'object' ? undefined : String(value)), fallback);
  }

  flag(name: string, fallback = false): boolean {
    return this.read(name, 'true or false', switchFrom, fallback);
  }

  number(name: string, fallback?: number): number {
    return this.read(name, 'a number', numberFrom, fallback);
  }

  /** In map units. */
  distance(name: string, fallback?: number): number {
    const distance = this.number(name, fallback);
    enforceLimit('coordinate', Math.abs(distance));
    return distance;
  }

  integer(name: string, least: number, fallback?: number): number {
    const convert = (value: Json) => {
      const number = numberFrom(value);
      return number !== undefined && Number.isSafeInteger(number) && number >= least ? number : undefined;
    };
    return this.read(name, least === -Infinity ? 'a whole number' : `a whole number from ${least}`, convert, fallback);
  }

  /** A length or place in an image. */
  pixels(name: string, least: number, fallback?: number): number {
    const pixels = this.integer(name, least, fallback);
    enforceLimit('coordinate', pixels);
    return pixels;
  }

  /** Tiled passes over what is not a colour, so that stays among the fields left. */
  color(name: string): string | undefined {
    const value = this.record[name];
    const color = typeof value === 'string' ? colorFromArgb(value) : undefined;
    if (color) this.taken.add(name);
    return color;
  }

  child(name: string): JsonRecord {
    return this.read(name, 'a set of fields', (value) => (isRecord(value) ? value : undefined), {});
  }

  children(name: string): JsonRecord[] {
    const convert = (value: Json) => (Array.isArray(value) && value.every(isRecord) ? value : undefined);
    return this.read(name, 'a list of elements', convert, []);
  }

  /** Tiled 1.9 calls it `class`, and the versions before and after `type`. */
  className(): string {
    const [type, className] = [this.text('type'), this.text('class')];
    return className || type;
  }

  /** The fields not yet read, but for those that say no more than `usual` does. */
  rest(usual: JsonRecord = {}): JsonRecord {
    const entries = Object.entries(this.record);
    return Object.fromEntries(entries.filter(([name, value]) => !this.taken.has(name) && value !== usual[name]));
  }
}

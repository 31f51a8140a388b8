// The words that a merge's report has for the document's keys.
import { isNewId, shortId } from '../ids.ts';
import { fieldOf } from './plain-data.ts';
import type { Side } from './types.ts';

const LONGEST_VALUE = 60;

const FIELD_WORDS = new Map([
  ['x', 'position'],
  ['y', 'position'],
  ['width', 'size'],
  ['height', 'size'],
  ['bounds', 'size'],
  ['tileWidth', 'tile size'],
  ['tileHeight', 'tile size'],
  ['className', 'class'],
  ['color', 'colour'],
  ['edges', 'roads'],
  ['foreign', 'imported data'],
  ['npcs', 'NPC rules'],
  ['solid', 'solid flag'],
  ['visible', 'visibility'],
  ['locked', 'lock'],
]);

export function wordsFor(key: string): string {
  return FIELD_WORDS.get(key) ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function singular(words: string): string {
  return words.replace(/ies$/, 'y').replace(/s$/, '');
}

/** Such as `the door "Gate"`. */
export function titleOf(noun: string, element: unknown): string {
  const name = fieldOf(element, 'name');
  return name ? `the ${noun} "${name}"` : `${noun} ${shortId(Number(fieldOf(element, 'id')))}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

function shownValue(value: unknown): string | undefined {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  // An id would say nothing to a reader.
  if (typeof value === 'number') return isNewId(value) ? undefined : String(Math.round(value * 1000) / 1000);
  const kind = fieldOf(value, 'kind');
  return typeof kind === 'string' ? kind : undefined;
}

/** Each side's values as text, if that is short and tells them apart. */
export function shownValues(...sides: [ours: unknown[], theirs: unknown[]]): Record<Side, string> | undefined {
  const parts = sides.map((values) => values.filter((value) => value !== undefined).map(shownValue));
  const [ours, theirs] = parts.map((texts) => (texts.length > 1 ? `(${texts.join(', ')})` : texts.join('')));
  const isShort = [ours, theirs].every(({ length }) => length > 0 && length <= LONGEST_VALUE);
  return isShort && ours !== theirs && !parts.flat().includes(undefined) ? { ours, theirs } : undefined;
}

// The words that a merge's report has for the document's keys.
import { shortId } from '../ids.ts';
import { fieldOf } from './plain-data.ts';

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

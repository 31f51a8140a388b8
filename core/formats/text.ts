import { InputError } from '../errors.ts';
import { enforceLimit, LIMITS } from '../scene/limits.ts';
import type { Json } from '../scene/properties.ts';
import { refuseJsonFault } from './syntax/json-fault.ts';

/** Puts a file's name, or a place in it, before the message of any InputError that `read` throws. */
export function within<T>(place: string | (() => string), read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${typeof place === 'string' ? place : place()}: ${error.message}`);
  }
}

/** For files that only Polku writes. Any other goes through `readText`. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** "line 3, column 14", both counted from 1. */
export function placeInText(text: string, index: number): string {
  let [line, lineStart] = [1, 0];
  for (let i = 0; i < index; i++) {
    if (text[i] !== '\n' && (text[i] !== '\r' || text[i + 1] === '\n')) continue;
    line++;
    lineStart = i + 1;
  }
  return `line ${line}, column ${index - lineStart + 1}`;
}

export function enforceJsonNesting(text: string): void {
  let [depth, inString] = [0, false];
  // A scene is mostly long strings of cells, which a search skips far faster than a loop.
  const signs = /["\\[\]{}]/g;
  while (signs.test(text)) {
    const i = signs.lastIndex - 1;
    const character = text[i];
    if (character === '"') inString = !inString;
    else if (inString) signs.lastIndex += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > LIMITS.nesting.most) {
      within(placeInText(text, i), () => enforceLimit('nesting', depth));
    }
  }
}

/** Throws an InputError with the line and column for damaged JSON, or JSON nested past the limit. */
export function parseJson(text: string): Json {
  if (!text.trim()) throw new InputError('The file is empty.');
  enforceJsonNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    refuseJsonFault(text, (index, cause) => {
      throw new InputError(`${placeInText(text, index)}: ${cause}`);
    });
    throw error;
  }
}

/** "1 tile", "1,200 tiles". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? noun : plural}`;
}

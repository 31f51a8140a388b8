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

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 91, 93, 123, 125];

/** The index of the quote that closes a JSON string. A scene is mostly long strings, which a search skips quickly. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

export function enforceJsonNesting(text: string): void {
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) i = endOfString(text, i);
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > LIMITS.nesting.most) {
      refuseNesting(placeInText(text, i), depth);
    }
  }
}

const refuseNesting = (place: string, depth: number) => within(place, () => enforceLimit('nesting', depth));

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
  // The first use of a locale takes over 10 ms.
  const digits = count < 1000 ? count : count.toLocaleString('en-US');
  return `${digits} ${count === 1 ? noun : plural}`;
}

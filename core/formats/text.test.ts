import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText, parseJson } from './text.ts';

const TEXT = '{"kylä": "ö"}';

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('%s is decoded', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test('Windows-1252 has its own quotes, dashes and euro', () => {
  expect(decodeText(Uint8Array.of(0x41, 0x92, 0x96, 0x80))).toBe('A’–€');
});

test.each([
  ['{\r\n"a": 1\r\n"b": 2}', 'line 3, column 1: Expected "," or "}" but found "\\"".'],
  ['{"a": "art\\stone"}', 'line 1, column 11: A backslash in JSON text must be doubled.'],
  ['{"a": "b\n}', 'line 1, column 9: This text has no closing quote'],
  ['[1, [2', 'line 1, column 7: The file ends in the middle'],
  ['{"a": [1,\n]}', 'line 2, column 1: JSON allows no comma before "]".'],
  ['{"a": 1, // one\n}', 'line 1, column 10: JSON has no comments.'],
  ['[] x', 'line 1, column 4: Expected the end of the file'],
])('the fault in %j is placed', (text, message) => expect(() => parseJson(text)).toThrow(message));

test('brackets inside text are not nesting', () => {
  const text = `\\"${'['.repeat(100)}`;
  expect(parseJson(JSON.stringify([text]))).toEqual([text]);
});

test('JSON that is cut anywhere is refused with a place', () => {
  const cut = fc.property(fc.jsonValue({ maxDepth: 4 }), fc.nat(), (value, at) => {
    const text = JSON.stringify([value]);
    expect(() => parseJson(text.slice(0, 1 + (at % (text.length - 1))))).toThrow(/^line 1, column \d+: /);
  });
  fc.assert(cut, { seed: 1 });
});

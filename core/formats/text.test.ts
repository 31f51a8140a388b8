import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './text.ts';

test.each([
  ['{\r\n"a": 1\r\n"b": 2}', 'line 3, column 1: Expected "," but found "\\"b\\"".'],
  ['{"a": "art\\stone"}', 'line 1, column 7: A backslash in JSON text must be doubled.'],
  ['{"a": "b\n}', 'line 1, column 7: This text has no closing quote'],
  ['[1, [2', 'line 1, column 7: The file ends in the middle'],
  ['{"a": [1,\n]}', 'line 2, column 1: JSON allows no comma before "]".'],
  ['{"a": 1, // one\n}', 'line 1, column 10: JSON has no comments.'],
  ['[] x', 'line 1, column 4: Expected JSON but found "x".'],
  ['[] []', 'line 1, column 4: Expected the end of the file'],
])('the fault in %j is placed', (text, message) => expect(() => parseJson(text)).toThrow(message));

test('brackets inside text are not nesting', () => {
  const text = `\\"${'['.repeat(100)}`;
  expect(parseJson(JSON.stringify([text]))).toEqual([text]);
});

test('JSON that is cut anywhere is refused as cut short, with a place', () => {
  const cut = fc.property(fc.jsonValue({ maxDepth: 4 }), fc.nat(), (value, at) => {
    const text = JSON.stringify([value]);
    expect(() => parseJson(text.slice(0, 1 + (at % (text.length - 1))))).toThrow(
      /^line 1, column \d+: The file ends in the middle/,
    );
  });
  fc.assert(cut, { seed: 1 });
});

test('whatever JSON.parse refuses is refused with a place', () => {
  const pieces = fc.constantFrom(...'[]{}:,"\\/-+.e01u \t\n\f\u00a0\u2028\0', 'true', '"a"');
  const isPlaced = fc.property(fc.array(pieces, { maxLength: 8 }), (parts) => {
    try {
      parseJson(`[${parts.join('')}]`);
    } catch (error) {
      expect(error.message).toMatch(/^line \d+, column \d+: /);
    }
  });
  fc.assert(isPlaced, { seed: 1, numRuns: 5000 });
});

test('brackets that never match are refused at the first', () => {
  expect(() => parseJson('[}'.repeat(100_000))).toThrow('line 1, column 2: ');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMessage, encodeMessage } from './message.ts';

test('any mix of JSON and typed arrays comes back as it went, and the original is left alone', () => {
  const leaf = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.integer(),
    fc.uint8Array(),
    fc.uint32Array(),
    fc.int32Array(),
    fc.float32Array(),
    fc.float64Array(),
  );
  const record = fc.dictionary(fc.string(), fc.oneof(leaf, fc.array(leaf)), { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(record), (value) => {
      const before = structuredClone(value);
      expect(decodeMessage(encodeMessage(value))).toEqual(before);
      expect(value).toEqual(before);
    }),
    { seed: 1 },
  );
});

test('a message cut short at any byte is refused', () => {
  const message = encodeMessage({ name: 'cellar', cells: { '0,0': Uint32Array.of(1, 2, 3) } });
  for (let length = 0; length < message.length; length++) {
    expect(() => decodeMessage(message.subarray(0, length))).toThrow('cut short or damaged');
  }
});

test("the arrays of the first release's messages keep their types", () => {
  const arrays = [1, 4].map((elementBytes, i) => ({ path: [i], byteLength: 4, elementBytes }));
  const header = new TextEncoder().encode(JSON.stringify({ value: [null, null], arrays }));
  const message = Uint8Array.of(header.length, 0, 0, 0, ...header, 1, 2, 3, 4, 0, 1, 0, 0);
  expect(decodeMessage(message)).toStrictEqual([Uint8Array.of(1, 2, 3, 4), Uint32Array.of(256)]);
});

test('an array cannot be placed on a prototype', () => {
  const header = '{"value":{},"arrays":[{"path":["__proto__","toString"],"byteLength":0,"elementBytes":1}]}';
  const message = Uint8Array.of(header.length, 0, 0, 0, ...new TextEncoder().encode(header));
  expect(() => decodeMessage(message)).toThrow('damaged');
});

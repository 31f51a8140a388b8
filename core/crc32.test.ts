import { crc32 as zlibCrc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crc32 } from './crc32.ts';

test('the check value of the standard comes out', () => {
  expect(crc32(new TextEncoder().encode('123456789'))).toBe(0xcbf43926);
});

test('any bytes, at any alignment and split anywhere, give what zlib gives', () => {
  const agrees = fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), fc.nat(200), (bytes, split) => {
    expect(crc32(bytes.subarray(split), crc32(bytes.subarray(0, split)))).toBe(zlibCrc32(bytes));
  });
  fc.assert(agrees, { seed: 1 });
});

import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { imageSize, isImageFile } from './image-size.ts';
import { encodePng } from './png.ts';

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const zeros = (count) => new Uint8Array(count);

// Each is 300 x 2, and 300 is 0x012c.
const HEADERS = {
  PNG: encodePng(300, 2, zeros(2400)),
  GIF: bytesOf('GIF89a', [0x2c, 1, 2, 0]),
  'top-down BMP': bytesOf('BM', zeros(16), [0x2c, 1, 0, 0, 0xfe, 0xff, 0xff, 0xff]),
  JPEG: bytesOf([0xff, 0xd8, 0xff, 0xc4, 0, 4, 9, 9, 0xff, 0xc2, 0, 17, 8, 0, 2, 1, 0x2c]),
  'lossy WebP': bytesOf('RIFF', zeros(4), 'WEBPVP8 ', zeros(10), [0x2c, 1, 2, 0]),
  'lossless WebP': bytesOf('RIFF', zeros(4), 'WEBPVP8L', zeros(4), [0x2f, 0x2b, 0x41, 0, 0], zeros(8)),
  'extended WebP': bytesOf('RIFF', zeros(4), 'WEBPVP8X', zeros(8), [0x2b, 1, 0, 1, 0, 0]),
};

test.each(Object.entries(HEADERS))('the size of a %s is read, unless it is cut short', (_, bytes) => {
  expect(imageSize(bytes)).toEqual({ width: 300, height: 2 });
  expect(imageSize(bytes.subarray(0, 9))).toBeNull();
});

test('a header that claims billions of pixels is damaged', () => {
  expect(imageSize(HEADERS.PNG.with(16, 0xff))).toBeNull();
});

test('a PNG holds its pixels row by row, unfiltered', () => {
  const png = Buffer.from(encodePng(1, 2, Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8)));
  expect([...inflateSync(png.subarray(png.indexOf('IDAT') + 4))]).toEqual([0, 1, 2, 3, 4, 0, 5, 6, 7, 8]);
});

test('a file that only resembles an image of a rarer type is not taken for one', () => {
  expect(isImageFile('notes.html', Buffer.from('<p>Secret <svg width="3" height="2"></svg>'))).toBe(false);
});

import { zlibSync } from 'fflate';
import { crc32 } from '../crc32.ts';
import { encodeText } from './text.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a channel, RGBA, and the only compression, filtering and order that PNG defines. */
const PIXEL_FORMAT = [8, 6, 0, 0, 0];

const bigEndian = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function joined(...parts: ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = joined(encodeText(type), data);
  return joined(bigEndian(data.length), body, bigEndian(crc32(body)));
}

/** `pixels` holds red, green, blue and alpha, row by row. */
export function encodePng(width: number, height: number, pixels: Uint8Array): Uint8Array {
  const stride = 4 * width;
  // Each row starts with its filter, 0 for none.
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  const header = [...bigEndian(width), ...bigEndian(height), ...PIXEL_FORMAT];
  return joined(SIGNATURE, chunk('IHDR', header), chunk('IDAT', zlibSync(rows)), chunk('IEND', []));
}

import { encode } from 'fast-png';

/** `data` holds red, green, blue and alpha, row by row. */
export function encodePng(width: number, height: number, data: Uint8Array): Uint8Array {
  // Another level would change the bytes of every generated image, and so of the packs that hold one.
  return encode({ width, height, data }, { zlib: { level: 6 } });
}

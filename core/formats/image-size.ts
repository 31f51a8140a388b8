import { LIMITS } from '../scene/limits.ts';
import type { Size } from '../scene/objects.ts';
import { extensionOf } from './paths.ts';

function jpegSize(view: DataView): Size | null {
  for (let at = 2; view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return null;
}

function webpSize(view: DataView, variant: string): Size {
  const bits = (at: number, shift: number, count: number) => (view.getUint32(at, true) >>> shift) & (2 ** count - 1);
  if (variant === 'VP8X') return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (variant === 'VP8L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
}

function headerSize(bytes: Uint8Array): Size | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (start.startsWith('\x89PNG')) return { width: view.getUint32(16), height: view.getUint32(20) };
  if (start.startsWith('GIF8')) return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
  if (start.startsWith('BM')) return { width: view.getInt32(18, true), height: Math.abs(view.getInt32(22, true)) };
  if (start.startsWith('\xff\xd8')) return jpegSize(view);
  if (start.startsWith('RIFF') && start.slice(8, 12) === 'WEBP') return webpSize(view, start.slice(12));
  return null;
}

/** From the header of a PNG, JPEG, GIF, BMP or WebP. Null for anything else, or a header that is cut short or absurd. */
export function imageSize(bytes: Uint8Array): Size | null {
  try {
    const size = headerSize(bytes);
    const isPossible = (side: number) => side > 0 && side <= LIMITS.coordinate.most;
    return size && isPossible(size.width) && isPossible(size.height) ? size : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Kept though their headers are not read. */
const OTHER_IMAGE_EXTENSIONS = ['.svg', '.tga', '.tif', '.tiff', '.avif', '.ase', '.aseprite', '.psd', '.ppm'];

/** Readers leave out any other file, so that a map cannot copy it into a project or a pack. */
export function isImageFile(path: string, bytes: Uint8Array): boolean {
  return imageSize(bytes) !== null || OTHER_IMAGE_EXTENSIONS.includes(extensionOf(path));
}

import { imageMeta } from 'image-meta';
import { LIMITS } from '../scene/limits.ts';
import type { Size } from '../scene/objects.ts';
import { extensionOf } from './paths.ts';

/** The library knows more types, but some by so weak a signature that other files pass for them. */
const SIZED_TYPES = ['png', 'jpg', 'gif', 'bmp', 'webp'];

const isPossible = (side: number) => side > 0 && side <= LIMITS.coordinate.most;

/** From the header of a PNG, JPEG, GIF, BMP or WebP. Null for anything else, or a header that is cut short or absurd. */
export function imageSize(bytes: Uint8Array): Size | null {
  try {
    const { type = '', width, height } = imageMeta(bytes);
    return SIZED_TYPES.includes(type) && isPossible(width) && isPossible(height) ? { width, height } : null;
  } catch {
    return null;
  }
}

/** Kept though their headers are not read. */
const OTHER_IMAGE_EXTENSIONS = ['.svg', '.tga', '.tif', '.tiff', '.avif', '.ase', '.aseprite', '.psd', '.ppm'];

/** Readers leave out any other file, so that a map cannot copy it into a project or a pack. */
export function isImageFile(path: string, bytes: Uint8Array): boolean {
  return imageSize(bytes) !== null || OTHER_IMAGE_EXTENSIONS.includes(extensionOf(path));
}

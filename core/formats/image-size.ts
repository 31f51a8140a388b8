import { imageMeta } from 'image-meta';
import { LIMITS } from '../scene/limits.ts';
import type { Size } from '../scene/objects.ts';
import { extensionOf } from './paths.ts';

/** The library knows more types, but some by so weak a signature that other files pass for them. */
const SIZED_TYPES = ['png', 'jpg', 'gif', 'bmp', 'webp'];

const isPossible = (side: number) => side > 0 && side <= LIMITS.coordinate.most;

/**
 * From the header of a PNG, JPEG, GIF, BMP or WebP, or of an SVG that `path` names as one. Null for anything else, or a
 * header that is cut short or absurd.
 */
export function imageSize(bytes: Uint8Array, path = ''): Size | null {
  try {
    const { type = '', width, height } = imageMeta(bytes);
    const isKnown = SIZED_TYPES.includes(type) || (type === 'svg' && extensionOf(path) === '.svg');
    return isKnown && isPossible(width) && isPossible(height)
      ? { width: Math.ceil(width), height: Math.ceil(height) }
      : null;
  } catch {
    return null;
  }
}

/** Kept for Tiled and for games, though no browser draws them. */
export const UNDRAWN_EXTENSIONS = ['.tga', '.tif', '.tiff', '.psd', '.ppm'];
/** Kept whatever their headers say. */
const OTHER_IMAGE_EXTENSIONS = ['.svg', '.avif', '.ase', '.aseprite', ...UNDRAWN_EXTENSIONS];

/** Readers leave out any other file, so that a map cannot copy it into a project or a pack. */
export function isImageFile(path: string, bytes: Uint8Array): boolean {
  return imageSize(bytes) !== null || OTHER_IMAGE_EXTENSIONS.includes(extensionOf(path));
}

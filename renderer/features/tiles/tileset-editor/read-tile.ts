import type { Box } from '../../../../core/geometry/box.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import type { ImageLibrary } from '../../../kernel/image-library.ts';
import { scratchCanvas } from '../../../kernel/overlays/frame.ts';

export function readTile(images: ImageLibrary, tileset: Tileset, tileId: number): ImageData {
  const pixels = tilePixels(images, tileset, tileId);
  const { width, height } = pixels.rect;
  const context = scratchCanvas(width, height, { willReadFrequently: true });
  drawPixels(context, pixels, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** The box around the pixels that are over half opaque, which excludes soft shadows. With none, the whole picture. */
export function opaqueBox({ data, width, height }: ImageData): Box {
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < 128) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x + 1),
      bottom: y + 1,
    });
  }
  return box.right ? box : { left: 0, top: 0, right: width, bottom: height };
}

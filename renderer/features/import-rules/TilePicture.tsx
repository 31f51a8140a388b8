import type { Tile } from '../../../core/scene/tile.ts';
import { type Tileset, tilesetOf } from '../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../canvas/art/tile-looks.ts';
import { PreviewCanvas } from '../../canvas/PreviewCanvas.tsx';
import type { ImageLibrary } from '../../kernel/image-library.ts';

const SIDE = 20;
const BOX = { left: 0, top: 0, right: SIDE, bottom: SIDE };

/** A tile's number says nothing to a designer. */
export function TilePicture({ tilesets, tile, images }: { tilesets: Tileset[]; tile: Tile; images: ImageLibrary }) {
  const tileset = tilesetOf(tilesets, tile);
  if (!tileset) return null;
  return (
    <PreviewCanvas
      box={BOX}
      zoom={1}
      paint={({ context }) => {
        const pixels = tilePixels(images, tileset, tile);
        const scale = SIDE / Math.max(pixels.rect.width, pixels.rect.height);
        const [width, height] = [pixels.rect.width * scale, pixels.rect.height * scale];
        drawPixels(context, pixels, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
      }}
    />
  );
}

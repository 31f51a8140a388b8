import { type AnimationFrame, frameAt } from '../../../../core/scene/animation.ts';
import { makeTile } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { playsAnimations } from '../../../canvas/animation/clock.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import { PreviewCanvas, zoomToFit } from '../../../canvas/PreviewCanvas.tsx';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';

interface TilePreviewProps {
  tileset: Tileset;
  frames: readonly AnimationFrame[];
  /** In CSS pixels. */
  side: number;
  /** How many copies each way, to show how its edges meet. */
  copies?: number;
}

/** A square that plays the frames, or shows the first. */
export function TilePreview({ tileset, frames, side, copies = 1 }: TilePreviewProps) {
  const { images } = useEditor();
  const plays = useEditorState(playsAnimations);
  const box = { left: 0, top: 0, right: side, bottom: side };

  function paint({ context, moment, scale }: DrawContext): void {
    const { tileId, until } = frameAt(frames, moment?.milliseconds ?? 0) ?? { ...frames[0], until: Infinity };
    const pixels = tilePixels(images, tileset, makeTile(tileset.id, tileId));
    const zoom = zoomToFit(pixels.rect.width, pixels.rect.height, side / copies);
    const [width, height] = [pixels.rect.width * zoom, pixels.rect.height * zoom];
    const [left, top] = [width, height].map((size) => Math.round((side - copies * size) / 2));
    context.imageSmoothingEnabled = zoom * scale < 1;
    for (let copy = 0; copy < copies * copies; copy++)
      drawPixels(
        context,
        pixels,
        left + (copy % copies) * width,
        top + Math.floor(copy / copies) * height,
        width,
        height,
      );
    moment?.showsUntil(until, box);
  }

  return <PreviewCanvas box={box} zoom={1} playsFrom={plays ? 0 : undefined} paint={paint} />;
}

import { outlineBox } from '../../../core/geometry/outline.ts';
import { chain, type Transform } from '../../../core/geometry/transform.ts';
import type { Size } from '../../../core/scene/objects.ts';
import { shapeOutline } from '../../../core/scene/placement.ts';
import { type Pose, posedFrame } from '../../../core/scene/poses.ts';
import type { Project } from '../../../core/scene/project.ts';
import type { SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import type { ImageLibrary } from '../../kernel/image-library.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import { drawPixels, pixelsOf, type TilePixels } from './tile-looks.ts';

export const boxUnder = ({ width, height }: Size, transform: Transform) =>
  outlineBox(shapeOutline({ kind: 'rectangle', width, height }, transform));

export function drawTransformed(
  { context }: Pick<DrawContext, 'context'>,
  pixels: TilePixels,
  transform: Transform,
): void {
  const { width, height } = pixels.rect;
  context.save();
  context.transform(...transform);
  drawPixels(context, pixels, 0, 0, width, height);
  context.restore();
}

/** Draws the frame of a pose. `toMap` places the sheet's pivot. */
export function drawPose(
  drawing: DrawContext,
  images: ImageLibrary,
  sheet: SpriteSheet,
  pose: Pose,
  toMap: Transform,
  tints?: readonly string[],
): void {
  const { rect, transform, until } = posedFrame(sheet, pose, drawing.moment?.milliseconds ?? 0);
  const placed = chain(transform, toMap);
  drawTransformed(drawing, pixelsOf(images, sheet.image, rect, tints), placed);
  // Even a last frame is noted, so that it is drawn again when the clock is set back.
  drawing.moment?.showsUntil(until, boxUnder(rect, placed));
}

/** How far a tileset's draw offset may take a prop's picture outside the prop's box, in map units. */
const PROP_OVERHANG = 64;

/** How far any object's picture may reach past the object. There is room for one of twice its type's size. */
export function objectOverhang({ agentTypes, objectTypes = [] }: Project): number {
  const reaches = [...agentTypes, ...objectTypes].flatMap(({ spriteSheet }) => {
    if (!spriteSheet) return [];
    const { frameWidth, frameHeight, pivot, scale } = spriteSheet;
    return 2 * scale * Math.max(pivot.x, frameWidth - pivot.x, pivot.y, frameHeight - pivot.y);
  });
  return Math.max(PROP_OVERHANG, ...reaches);
}

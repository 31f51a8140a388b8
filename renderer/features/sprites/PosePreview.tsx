import type { ComponentProps } from 'react';
import { type Box, boxAbout, boxCentre, growBox, joinBoxes } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { IDENTITY } from '../../../core/geometry/transform.ts';
import { viewOf } from '../../../core/scene/poses.ts';
import type { Clip, SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { playsAnimations } from '../../canvas/animation/clock.ts';
import { boxUnder, drawPose } from '../../canvas/art/sprite-frames.ts';
import { drawDot, drawOutline } from '../../canvas/drawing.ts';
import { PreviewCanvas, zoomToFit } from '../../canvas/PreviewCanvas.tsx';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';

interface PosePreviewProps extends ComponentProps<'canvas'> {
  sheet: SpriteSheet;
  clip: Clip | undefined;
  heading?: Point;
  /** In CSS pixels. */
  side: number;
  /** Shows the pivot, with a body of this radius round it. */
  radius?: number;
  /** A click, as a pixel of the frame. */
  onPick?(pixel: Point): void;
}

/** A square that plays a clip as a body with that heading would, over and over. */
export function PosePreview({ sheet, clip, heading, side, radius, onPick, ...rest }: PosePreviewProps) {
  const { images } = useEditor();
  const plays = useEditorState(playsAnimations);
  const { transform } = viewOf(sheet, clip, heading);
  const picture = boxUnder({ width: sheet.frameWidth, height: sheet.frameHeight }, transform);
  const all: Box = radius === undefined ? picture : joinBoxes(picture, boxAbout({ x: 0, y: 0 }, radius));
  const room = radius === undefined ? side : side - 8;
  const zoom =
    zoomToFit((all.right - all.left) / sheet.scale, (all.bottom - all.top) / sheet.scale, room) / sheet.scale;
  const box = growBox(boxAbout(boxCentre(all), 0), side / 2 / zoom);

  function paint(drawing: DrawContext): void {
    const { context, theme, scale } = drawing;
    const pivot = { x: 0, y: 0 };
    context.imageSmoothingEnabled = scale * sheet.scale < 1;
    drawPose(drawing, images, { ...sheet, clips: clip ? [{ ...clip, loop: true }] : [] }, { heading }, IDENTITY);
    if (radius === undefined) return;
    if (radius) drawOutline(drawing, { points: [pivot], closed: false, radius }, { color: theme.spawn, width: 1 });
    drawDot(drawing, pivot, 2, theme.spawn);
  }

  function pick(across: number, down: number): void {
    const [a, b, c, d, e, f] = transform;
    const [x, y] = [box.left + across / zoom - e, box.top + down / zoom - f];
    const determinant = a * d - b * c;
    onPick?.({ x: Math.round((d * x - c * y) / determinant), y: Math.round((a * y - b * x) / determinant) });
  }

  return (
    <PreviewCanvas
      {...rest}
      box={box}
      zoom={zoom}
      playsFrom={plays ? 0 : undefined}
      paint={paint}
      onPointerDown={({ nativeEvent }) => pick(nativeEvent.offsetX, nativeEvent.offsetY)}
    />
  );
}

import type { PlacedObject } from '../../../../core/scene/layers.ts';
import type { Shape } from '../../../../core/scene/objects.ts';
import { figureTransform } from '../../../../core/scene/placement.ts';
import { wrappedLines } from '../../../canvas/drawing.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';

/** In map units. */
const TEXT_SIZE = 16;

export function drawText(
  { context, theme }: DrawContext,
  placed: PlacedObject,
  { text, width, height }: Shape & { kind: 'text' },
): void {
  context.save();
  context.transform(...figureTransform(placed.object, placed.offset));
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.font = `${TEXT_SIZE}px ${theme.font}`;
  context.textBaseline = 'top';
  context.lineJoin = 'round';
  context.lineWidth = TEXT_SIZE / 8;
  context.strokeStyle = theme.halo;
  context.fillStyle = theme.foreground;
  const lines = text.split('\n').flatMap((paragraph) => wrappedLines(context, paragraph, width));
  for (const [index, line] of lines.entries()) {
    context.strokeText(line, 0, index * TEXT_SIZE * 1.2 + 1, width);
    context.fillText(line, 0, index * TEXT_SIZE * 1.2 + 1, width);
  }
  context.restore();
}

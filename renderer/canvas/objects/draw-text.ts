import type { PlacedObject } from '../../../core/scene/layers.ts';
import type { Shape } from '../../../core/scene/objects.ts';
import { figureTransform } from '../../../core/scene/placement.ts';
import type { Patch } from '../frame.ts';

/** In map units. */
const TEXT_SIZE = 16;

export function drawText(
  { context, theme }: Patch,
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
  context.fillStyle = theme.ink;
  const lines = text.split('\n').flatMap((paragraph) => wrap(context, paragraph, width));
  for (const [index, line] of lines.entries()) {
    context.strokeText(line, 0, index * TEXT_SIZE * 1.2 + 1, width);
    context.fillText(line, 0, index * TEXT_SIZE * 1.2 + 1, width);
  }
  context.restore();
}

function wrap(context: CanvasRenderingContext2D, paragraph: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

import type { Point } from '../../core/geometry/point.ts';
import type { DrawContext } from '../kernel/overlays/frame.ts';
import { drawDot, wrappedLines } from './drawing.ts';

// All in CSS pixels.
const MARK_RADIUS = 8;
const WIDEST_LINE = 280;
const LINE_HEIGHT = 16;
const PADDING = 8;
/** The gap between a point and its callout, which keeps the point visible. */
const LEADER = 34;

/** A disc with an exclamation mark. */
export function drawErrorMarker(drawing: DrawContext, at: Point, color: string): void {
  const { context, pixel, theme } = drawing;
  drawDot(drawing, at, MARK_RADIUS, color);
  context.fillStyle = theme.halo;
  context.fillRect(at.x - pixel, at.y - 5 * pixel, 2 * pixel, 6 * pixel);
  context.fillRect(at.x - pixel, at.y + 3 * pixel, 2 * pixel, 2 * pixel);
}

/** Draws a sentence about a point: above it if there is space, and always inside the view. */
export function drawCallout({ context, pixel, theme, box }: DrawContext, at: Point, text: string, color: string): void {
  if (at.x < box.left || at.x > box.right || at.y < box.top || at.y > box.bottom) return;
  context.save();
  context.transform(pixel, 0, 0, pixel, at.x, at.y);
  context.font = `500 12px ${theme.font}`;
  context.textBaseline = 'middle';
  // Lines of about equal length, so that the last is not one word alone.
  const { width: whole } = context.measureText(text);
  const lines = wrappedLines(
    context,
    text,
    Math.min(WIDEST_LINE, whole / Math.ceil(whole / WIDEST_LINE) + 3 * PADDING),
  );
  const width = Math.min(WIDEST_LINE, Math.max(...lines.map((line) => context.measureText(line).width))) + 2 * PADDING;
  const height = lines.length * LINE_HEIGHT + 1.5 * PADDING;
  const [leastLeft, mostLeft] = [(box.left - at.x) / pixel + PADDING, (box.right - at.x) / pixel - PADDING - width];
  const left = Math.max(leastLeft, Math.min(mostLeft, -width / 2));
  const side = (at.y - box.top) / pixel > height + LEADER + PADDING ? -1 : 1;
  const top = side < 0 ? -LEADER - height : LEADER;

  context.beginPath();
  context.moveTo(0, side * MARK_RADIUS);
  context.lineTo(0, side * LEADER);
  context.roundRect(left, top, width, height, 6);
  context.fillStyle = theme.halo;
  context.fill();
  context.strokeStyle = color;
  context.lineWidth = 1.5;
  context.stroke();
  context.fillStyle = theme.foreground;
  for (const [index, line] of lines.entries())
    context.fillText(line, left + PADDING, top + 0.75 * PADDING + (index + 0.55) * LINE_HEIGHT, WIDEST_LINE);
  context.restore();
}

import type { Point } from '../../../core/geometry/point.ts';
import { drawDot } from '../../canvas/drawing.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';

/** In CSS pixels. */
export const MARK_RADIUS = 10;

/** A ring with a number in it, as the panel's rows have. */
export function drawNumberMark(drawing: DrawContext, at: Point, text: string, color: string): void {
  const { context, pixel, theme } = drawing;
  drawDot(drawing, at, MARK_RADIUS, color);
  drawDot(drawing, at, MARK_RADIUS - 4, theme.halo);
  context.save();
  context.transform(pixel, 0, 0, pixel, at.x, at.y);
  Object.assign(context, { font: `600 11px ${theme.font}`, textAlign: 'center', textBaseline: 'middle' });
  context.fillStyle = theme.foreground;
  context.fillText(text, 0, 0.5);
  context.restore();
}

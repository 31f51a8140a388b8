// Strokes, markers and labels that keep their size on screen. Widths and radii are in CSS pixels.
import type { Outline } from '../../core/geometry/outline.ts';
import { distance, type Point } from '../../core/geometry/point.ts';
import type { DrawContext } from '../kernel/overlays/frame.ts';

/** No label reaches further than this from its point, in CSS pixels. */
export const LABEL_REACH = 80;
export const LABEL_HEIGHT = 18;
const LABEL_PADDING = 5;
const LONGEST_LABEL = 22;

/** Makes the outline the context's current path. */
export function traceOutline(context: CanvasRenderingContext2D, { points, closed, radius }: Outline): void {
  context.beginPath();
  if (radius && points.length) {
    const [first, last] = [points[0], points[points.length - 1]];
    const side = Math.atan2(last.y - first.y, last.x - first.x) + Math.PI / 2;
    context.arc(first.x, first.y, radius, side, side + Math.PI);
    context.arc(last.x, last.y, radius, side + Math.PI, side + 2 * Math.PI);
  } else {
    for (const { x, y } of points) context.lineTo(x, y);
  }
  if (closed || radius) context.closePath();
}

export interface OutlineStyle {
  color: string;
  width?: number;
  /** The opacity of its inside. */
  fill?: number;
  dashed?: boolean;
  /** A dark edge that makes the line visible on any art. */
  halo?: boolean;
}

export function drawOutline({ context, pixel, theme }: DrawContext, outline: Outline, style: OutlineStyle): void {
  const { color, width = 1.5, fill = 0, dashed = false, halo = true } = style;
  const opacity = context.globalAlpha;
  traceOutline(context, outline);
  if (fill && (outline.closed || outline.radius)) {
    context.globalAlpha = opacity * fill;
    context.fillStyle = color;
    context.fill();
  }
  context.lineJoin = 'round';
  context.lineCap = 'round';
  if (dashed) context.setLineDash([5 * pixel, 5 * pixel]);
  if (halo) {
    context.globalAlpha = opacity * 0.55;
    context.strokeStyle = theme.halo;
    context.lineWidth = (width + 2) * pixel;
    context.stroke();
  }
  context.globalAlpha = opacity;
  context.strokeStyle = color;
  context.lineWidth = width * pixel;
  context.stroke();
  if (dashed) context.setLineDash([]);
}

export function drawLine(drawing: DrawContext, points: readonly Point[], style: OutlineStyle): void {
  drawOutline(drawing, { points, closed: false, radius: 0 }, style);
}

export function drawDot({ context, pixel, theme }: DrawContext, { x, y }: Point, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius * pixel, 0, 2 * Math.PI);
  context.strokeStyle = theme.halo;
  context.lineWidth = 3 * pixel;
  context.stroke();
  context.fillStyle = color;
  context.fill();
}

/** The head of an arrow that runs from `from` to `tip`. */
export function drawArrowhead(drawing: DrawContext, from: Point, tip: Point, color: string): void {
  const share = (9 * drawing.pixel) / (distance(from, tip) || 1);
  const [backX, backY] = [(from.x - tip.x) * share, (from.y - tip.y) * share];
  const barb = (side: number) => ({ x: tip.x + backX - backY * side, y: tip.y + backY + backX * side });
  drawOutline(
    drawing,
    { points: [tip, barb(0.45), barb(-0.45)], closed: true, radius: 0 },
    { color, fill: 1, width: 1 },
  );
}

const labelFont = ({ theme }: DrawContext) => `500 11px ${theme.font}`;
const shortened = (text: string) =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1).trimEnd()}…` : text;

/** In CSS pixels. It leaves the context with a label's font. */
export function labelWidth(drawing: DrawContext, text: string): number {
  drawing.context.font = labelFont(drawing);
  return Math.min(drawing.context.measureText(shortened(text)).width + 2 * LABEL_PADDING, 2 * LABEL_REACH - 2);
}

/** A small tag whose middle lies `lift` pixels above the point. */
export function drawLabel(
  drawing: DrawContext,
  at: Point,
  text: string,
  color = drawing.theme.foreground,
  lift = 16,
): void {
  const { context, pixel, theme } = drawing;
  context.save();
  context.transform(pixel, 0, 0, pixel, at.x, at.y - lift * pixel);
  const width = labelWidth(drawing, text);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.globalAlpha = 0.82;
  context.fillStyle = theme.halo;
  context.beginPath();
  context.roundRect(-width / 2, -LABEL_HEIGHT / 2, width, LABEL_HEIGHT, 4);
  context.fill();
  context.globalAlpha = 1;
  context.fillStyle = color;
  context.fillText(shortened(text), 0, 0.5, width - 2 * LABEL_PADDING);
  context.restore();
}

/** Breaks text between words into lines no wider than `widest`, in the context's font. A long word is not broken. */
export function wrappedLines(context: CanvasRenderingContext2D, text: string, widest: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && context.measureText(longer).width <= widest) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

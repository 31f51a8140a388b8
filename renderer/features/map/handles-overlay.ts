import Konva from 'konva';
import type { Point } from '../../../core/geometry/point.ts';
import { markerPainter } from '../../canvas/marker-painter.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import type { CanvasTheme } from '../../kernel/overlays/theme.ts';

// In CSS pixels.
const ROUND_RADIUS = 4.25;
const SQUARE_RADIUS = 3.5;
const STROKE_WIDTH = 1.5;

const colorsOf = (active: boolean, { selection, foreground }: CanvasTheme) =>
  active ? { fill: selection, stroke: foreground } : { fill: foreground, stroke: selection };

/** Looks like a round handle, but is drawn directly: a selection can have too many vertices for Konva nodes. */
export function drawVertex({ context, pixel, theme }: DrawContext, { x, y }: Point, active: boolean): void {
  const { fill, stroke } = colorsOf(active, theme);
  context.beginPath();
  context.arc(x, y, ROUND_RADIUS * pixel, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.strokeStyle = stroke;
  context.lineWidth = STROKE_WIDTH * pixel;
  context.fill();
  context.stroke();
}

/** The handles that scale and rotate the selection. */
export const handlesOverlay: Overlay = {
  id: 'handles',
  order: 135,
  plane: 'live',
  painter: ({ tools }) =>
    markerPainter({
      markers: () =>
        tools
          .getState()
          .marks.filter((mark) => mark.kind === 'handle')
          .map(({ at: { x, y }, round, active }) => ({ x, y, round, active })),
      reach: ROUND_RADIUS + STROKE_WIDTH,
      createNode: () => new Konva.Rect({ strokeWidth: STROKE_WIDTH }),
      style({ round, active }, theme) {
        const radius = round ? ROUND_RADIUS : SQUARE_RADIUS;
        return {
          width: 2 * radius,
          height: 2 * radius,
          offsetX: radius,
          offsetY: radius,
          cornerRadius: round ? radius : 1,
          ...colorsOf(active, theme),
        };
      },
    }),
};

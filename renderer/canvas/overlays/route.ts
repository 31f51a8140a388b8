import type { Point } from '../../../core/geometry/point.ts';
import type { PathPoint } from '../../../core/navigation/types.ts';
import { drawDot, drawLine, drawOutline, traceOutline } from '../drawing.ts';
import type { Patch } from '../frame.ts';
import type { Overlay } from '../overlay.ts';

/** The stretches that are walked. A link lies between each and the next. */
function walkedStretches(points: readonly PathPoint[]): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of points) {
    stretches[stretches.length - 1].push(point);
    if (point.link !== undefined) stretches.push([]);
  }
  return stretches.filter(({ length }) => length);
}

/** Draws a route as the band that a body of this radius sweeps. */
export function drawRoute(patch: Patch, points: readonly PathPoint[], radius: number, color: string): void {
  const { context } = patch;
  const stretches = walkedStretches(points);
  for (const stretch of radius ? stretches : []) {
    traceOutline(context, { points: stretch, closed: false, radius: 0 });
    context.lineJoin = 'round';
    context.lineCap = 'round';
    context.strokeStyle = color;
    context.lineWidth = 2 * radius;
    context.globalAlpha = 0.42;
    context.stroke();
    context.globalAlpha = 1;
  }
  for (const [index, stretch] of stretches.entries()) {
    drawLine(patch, stretch, { color, width: 2 });
    const next = stretches[index + 1];
    if (next) drawLine(patch, [stretch[stretch.length - 1], next[0]], { color, width: 2, dashed: true });
  }
}

export const routeOverlay: Overlay = {
  id: 'route',
  plane: 'live',
  inputs: (editor) => [editor.view.getState().route, editor.navigation.getState().route],
  painter: (editor) => (frame) => {
    const ends = editor.view.getState().route;
    if (!ends) return;
    const found = editor.navigation.getState().route;
    const { theme } = frame;
    const failed = found !== null && found.path.status !== 'complete';
    const color = failed ? theme.danger : theme.route;
    if (found && !failed) drawRoute(frame, found.path.points, found.radius, color);
    if (failed && ends.goal) drawLine(frame, [ends.start, ends.goal], { color, dashed: true });

    for (const end of [ends.start, ends.goal]) {
      if (!end) continue;
      if (found?.radius)
        drawOutline(frame, { points: [end], closed: false, radius: found.radius }, { color, width: 1 });
      // The start is a ring, and the goal a target.
      drawDot(frame, end, 6.5, color);
      drawDot(frame, end, 2.5, end === ends.goal ? theme.ink : theme.halo);
    }
  },
};

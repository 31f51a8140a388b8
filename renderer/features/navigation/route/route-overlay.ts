import { boxAround, growBox } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import type { PathPoint } from '../../../../core/navigation/types.ts';
import { drawLine, drawOutline, traceOutline } from '../../../canvas/drawing.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { navigationOf } from '../navigation.ts';
import { navigationView } from '../view.ts';

/** CSS pixels that the line and its halo reach past the band. */
const LINE_REACH = 4;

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
export function drawRoute(drawing: DrawContext, points: readonly PathPoint[], radius: number, color: string): void {
  const { context } = drawing;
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
    drawLine(drawing, stretch, { color, width: 2 });
    const next = stretches[index + 1];
    if (next) drawLine(drawing, [stretch[stretch.length - 1], next[0]], { color, width: 2, dashed: true });
  }
}

/** The part of each route that differs, with the shared point on either side of it. */
export function differingPoints(one: readonly PathPoint[], other: readonly PathPoint[]): PathPoint[] {
  const shareAt = (index: number) => {
    const [a, b] = [one.at(index), other.at(index)];
    return a && b && a.x === b.x && a.y === b.y && a.link === b.link;
  };
  let [head, tail] = [0, 0];
  while (shareAt(head)) head++;
  if (head === one.length && head === other.length) return [];
  while (head + tail < Math.min(one.length, other.length) && shareAt(-1 - tail)) tail++;
  return [one, other].flatMap((points) => points.slice(Math.max(0, head - 1), points.length - tail + 1));
}

const routeOf = (editor: Editor) => ({
  ends: navigationView(editor).getState().route,
  found: navigationOf(editor).getState().route,
});

function drawPreview(drawing: DrawContext, { ends, found }: ReturnType<typeof routeOf>): void {
  if (!ends) return;
  const { theme } = drawing;
  const failed = found !== null && found.path.status !== 'complete';
  const color = failed ? theme.danger : theme.route;
  if (found && !failed) drawRoute(drawing, found.path.points, found.radius, color);
  if (failed && ends.goal) drawLine(drawing, [ends.start, ends.goal], { color, dashed: true });

  for (const end of [ends.start, ends.goal]) {
    if (end && found?.radius)
      drawOutline(drawing, { points: [end], closed: false, radius: found.radius }, { color, width: 1 });
  }
}

export const routeOverlay: Overlay = {
  id: 'route',
  order: 100,
  plane: 'live',
  painter(editor) {
    let shown = routeOf(editor);
    return {
      refresh({ box, pixel }) {
        const { ends, found: before } = shown;
        shown = routeOf(editor);
        const { found } = shown;
        if (ends !== shown.ends || found?.radius !== before?.radius || found?.path.status !== before?.path.status)
          return [box];
        const moved = found && before && found !== before ? differingPoints(before.path.points, found.path.points) : [];
        return found && moved.length ? [growBox(boxAround(moved), found.radius + LINE_REACH * pixel)] : [];
      },
      paint: (frame) => drawPreview(frame, shown),
    };
  },
};

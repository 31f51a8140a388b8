import { distance, type Point } from '../../../../core/geometry/point.ts';
import { withVertices } from '../../../../core/scene/edits/figures.ts';
import type { Figure } from '../../../../core/scene/objects.ts';
import { DRAG_PIXELS, type Next, REACH_PIXELS, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { collider, dot, ghost, type Purpose, place, readyToDraw } from './purpose.ts';
import { snapped, straightened } from './snap.ts';

type PathKind = 'polygon' | 'polyline';

const LEAST_CORNERS = { polygon: 3, polyline: 2 };

/** A figure through points of the map, with its origin at the first point. */
export function pathFigure(kind: PathKind, points: readonly Point[]): Figure {
  return withVertices({ x: points[0].x, y: points[0].y, rotation: 0, shape: { kind, points: [] } }, points);
}

function pathTool(bench: Workbench, purpose: Purpose, kind: PathKind): ToolState {
  const hint = `Click to place the first corner of the ${purpose.noun}. Ctrl switches snapping.`;
  const resting = readyToDraw(bench, purpose, hint, (press) => drawing([snapped(bench, press)]));

  function drawing(corners: Point[]): ToolState {
    const [first, last] = [corners[0], corners[corners.length - 1]];
    const complete = corners.length >= LEAST_CORNERS[kind];
    const closes = ({ at, pixel }: ToolPointer) => corners.length > 2 && distance(at, first) <= REACH_PIXELS * pixel;
    const cornerAt = (pointer: ToolPointer) => straightened(last, snapped(bench, pointer), pointer);
    const loop = kind === 'polyline' ? [...corners, first] : corners;
    const finish = (points = corners): Next =>
      complete && place(bench, purpose, pathFigure(kind, points)) ? resting : undefined;

    return {
      hint: complete
        ? 'Click to add corners. Enter finishes, Backspace takes one back, Shift keeps a side straight, Esc cancels.'
        : `Click to add corners: a ${kind} needs ${LEAST_CORNERS[kind]}. Esc cancels.`,
      busy: true,
      down(press) {
        if (press.button === 'right') return complete ? finish() : resting;
        if (closes(press)) return finish(loop);
        const corner = cornerAt(press);
        return distance(corner, last) <= DRAG_PIXELS * press.pixel ? finish() : drawing([...corners, corner]);
      },
      keys: { Enter: () => finish(), Backspace: () => (corners.length > 1 ? drawing(corners.slice(0, -1)) : resting) },
      preview(pointer) {
        const closing = pointer !== null && closes(pointer);
        const points = pointer && !closing ? [...corners, cornerAt(pointer)] : corners;
        return [
          ghost(bench, purpose, pathFigure(kind, closing ? loop : points)),
          ...points.map((corner, index) => dot(corner, closing && index === 0)),
        ];
      },
    };
  }

  return resting;
}

export const polygonTool = (bench: Workbench, purpose = collider('polygon')) => pathTool(bench, purpose, 'polygon');
export const polylineTool = (bench: Workbench, purpose = collider('polyline')) => pathTool(bench, purpose, 'polyline');

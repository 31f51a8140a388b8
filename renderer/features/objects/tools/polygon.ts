import { distance, type Point } from '../../../../core/geometry/point.ts';
import { withVertices } from '../../../../core/scene/edits/figures.ts';
import type { Figure } from '../../../../core/scene/objects.ts';
import { DRAG_PIXELS, type Next, REACH_PIXELS, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { collider, dot, ghost, type ObjectTemplate, place, readyToDraw } from './object-template.ts';
import { snapped, straightened } from './snap.ts';

type PathKind = 'polygon' | 'polyline';

const MIN_CORNERS = { polygon: 3, polyline: 2 };

/** A figure through points of the map, with its origin at the first point. */
export function pathFigure(kind: PathKind, points: readonly Point[]): Figure {
  return withVertices({ x: points[0].x, y: points[0].y, rotation: 0, shape: { kind, points: [] } }, points);
}

function pathTool(editor: EditorStores, template: ObjectTemplate, kind: PathKind): ToolState {
  const hint = `Click to place the first corner of the ${template.noun}. Ctrl switches snapping.`;
  const idle = readyToDraw(editor, template, hint, (press) => drawing([snapped(editor, press)]));

  function drawing(corners: Point[]): ToolState {
    const [first, last] = [corners[0], corners[corners.length - 1]];
    const complete = corners.length >= MIN_CORNERS[kind];
    const closes = ({ at, pixel }: ToolPointer) => corners.length > 2 && distance(at, first) <= REACH_PIXELS * pixel;
    const cornerAt = (pointer: ToolPointer) => straightened(last, snapped(editor, pointer), pointer);
    const loop = kind === 'polyline' ? [...corners, first] : corners;
    const finish = (points = corners): Next =>
      complete && place(editor, template, pathFigure(kind, points)) ? idle : undefined;
    const takeBack = () => (corners.length > 1 ? drawing(corners.slice(0, -1)) : idle);

    return {
      hint: complete
        ? 'Click to add corners. Enter finishes, Backspace takes one back, Shift keeps a side straight, Esc cancels.'
        : `Click to add corners: a ${kind} needs ${MIN_CORNERS[kind]}. Esc cancels.`,
      busy: true,
      down(press) {
        if (press.button === 'right') return complete ? finish() : idle;
        if (closes(press)) return finish(loop);
        const corner = cornerAt(press);
        return distance(corner, last) <= DRAG_PIXELS * press.pixel ? finish() : drawing([...corners, corner]);
      },
      finish(stores) {
        if (complete) place(stores, template, pathFigure(kind, corners));
        else if (corners.length > 1)
          stores.notices.show('warning', 'The polygon was not added', ['It needs three corners.']);
      },
      keys: { Enter: () => finish(), Backspace: takeBack, Delete: takeBack },
      preview(pointer) {
        const closing = pointer !== null && closes(pointer);
        const points = pointer && !closing ? [...corners, cornerAt(pointer)] : corners;
        return [
          ghost(editor, template, pathFigure(kind, closing ? loop : points)),
          ...points.map((corner, index) => dot(corner, closing && index === 0)),
        ];
      },
    };
  }

  return idle;
}

export const polygonTool = (editor: EditorStores, template = collider('polygon')) =>
  pathTool(editor, template, 'polygon');
export const polylineTool = (editor: EditorStores, template = collider('polyline')) =>
  pathTool(editor, template, 'polyline');

// The handles around a selection, which scale and rotate it.
import { distance, type Point } from '../../../../core/geometry/point.ts';
import { rotation, transformPoint } from '../../../../core/geometry/transform.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import type { Mark, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { idsOf, selectedObjects, stepLabel } from '../../../kernel/view/selection.ts';
import { frameAround, framePoint, MIDDLE, type SelectionFrame, stretching, turning } from '../selection-frame.ts';
import { objectVertices } from '../vertex-selection.ts';
import { dragSelection, shortNumber } from './gestures.ts';
import { draggedTo, nearestOf } from './snap.ts';
import { dragVertices } from './vertex.ts';

// In screen pixels. Handles lie outside the frame, so that a small object can still be dragged by its middle.
const FRAME_PADDING = 6;
const ROTATE_HANDLE_OFFSET = 24;
const HANDLE_REACH = 7;
const MIN_SIDE_WITH_HANDLE = 24;

const ROTATION_STEP_DEGREES = 15;
/** In map units. Scaling never collapses or mirrors. */
const MIN_SIDE = 1;

const shares = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
const CORNERS = shares([0, 0], [1, 0], [1, 1], [0, 1]);
const SIDES = shares([0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]);
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

export interface Handle {
  at: Point;
  round: boolean;
  cursor: string;
  drag(press: ToolPointer, idle: ToolState): ToolState;
}

const isCircle = ({ object: { shape } }: PlacedObject) => shape.kind === 'ellipse' && shape.width === shape.height;

function scaleHandle(editor: EditorStores, frame: SelectionFrame, handle: Point, pixel: number): Handle {
  const eighths = Math.atan2(handle.y - 0.5, handle.x - 0.5) / (Math.PI / 4) + frame.rotation / 45;
  const cursor = RESIZE_CURSORS[Math.round(eighths) & 3];
  function drag(press: ToolPointer, idle: ToolState): ToolState {
    const selected = selectedObjects(editor);
    const ignored = new Set(idsOf(selected));
    const changeAt = (pointer: ToolPointer) => {
      const anchor = pointer.alt ? MIDDLE : { x: 1 - handle.x, y: 1 - handle.y };
      const [from, to] = [
        framePoint(frame, anchor),
        draggedTo(editor, framePoint(frame, handle), press, pointer, ignored),
      ];
      const reach = transformPoint(rotation(-frame.rotation), { x: to.x - from.x, y: to.y - from.y });
      const factor = (axis: keyof Point, side: number) =>
        handle[axis] === 0.5 || !side
          ? 0
          : Math.max(MIN_SIDE / side, reach[axis] / ((handle[axis] - anchor[axis]) * side));
      const [x, y] = [factor('x', frame.width), factor('y', frame.height)];
      const even = pointer.shift !== selected.every(isCircle) ? Math.max(x, y) : 0;
      const scale = { x: even || x || 1, y: even || y || 1 };
      const caption = `${shortNumber(frame.width * scale.x)} × ${shortNumber(frame.height * scale.y)}`;
      return { change: stretching(frame, anchor, scale), caption };
    };
    const hint = 'Shift switches whether proportions are kept, Alt scales from the middle, and Esc cancels.';
    return dragSelection(editor, { label: stepLabel('Scale', selected), hint, cursor, idle, changeAt });
  }
  return { at: framePoint(frame, handle, FRAME_PADDING * pixel), round: false, cursor, drag };
}

function rotateHandle(editor: EditorStores, frame: SelectionFrame, pixel: number): Handle {
  const pivot = framePoint(frame, MIDDLE);
  const bearing = ({ at }: ToolPointer) => (Math.atan2(at.y - pivot.y, at.x - pivot.x) * 180) / Math.PI;
  const drag = (press: ToolPointer, idle: ToolState) =>
    dragSelection(editor, {
      label: stepLabel('Turn', selectedObjects(editor)),
      hint: `Shift turns in steps of ${ROTATION_STEP_DEGREES}°. Esc cancels.`,
      cursor: 'grabbing',
      idle,
      changeAt(pointer) {
        const step = pointer.shift || pointer.ctrl ? ROTATION_STEP_DEGREES : 1;
        const degrees = Math.round((frame.rotation + bearing(pointer) - bearing(press)) / step) * step;
        return { change: turning(frame, degrees - frame.rotation), caption: `${((degrees + 900) % 360) - 180}°` };
      },
    });
  return { at: framePoint(frame, SIDES[0], ROTATE_HANDLE_OFFSET * pixel), round: true, cursor: 'grab', drag };
}

/** A single two-point line has a handle at each end. A single point has no handles. */
function handlesOf(editor: EditorStores, pixel: number): { handles: Handle[]; frame?: SelectionFrame } {
  const selected = selectedObjects(editor);
  if (!selected.length) return { handles: [] };
  const { shape } = selected[0].object;
  if (selected.length === 1 && shape.kind === 'polyline' && shape.points.length === 2) {
    const handles = objectVertices(selected[0]).map(
      (end): Handle => ({
        at: end.at,
        round: true,
        cursor: 'move',
        drag: (press, idle) => dragVertices(editor, press, idle, end, [end]),
      }),
    );
    return { handles };
  }
  const frame = frameAround(selected);
  if (!frame.width && !frame.height) return { handles: [] };
  const roomy = SIDES.filter(({ x }) => (x === 0.5 ? frame.width : frame.height) >= MIN_SIDE_WITH_HANDLE * pixel);
  const scaling = [...CORNERS, ...roomy].map((handle) => scaleHandle(editor, frame, handle, pixel));
  return { frame, handles: [...scaling, rotateHandle(editor, frame, pixel)] };
}

const handleNear = (handles: Handle[], { at, pixel }: ToolPointer) =>
  nearestOf(handles, (handle) => distance(handle.at, at), HANDLE_REACH * pixel);

export function handleUnder(editor: EditorStores, pointer: ToolPointer): Handle | undefined {
  return handleNear(handlesOf(editor, pointer.pixel).handles, pointer);
}

export function handleMarks(editor: EditorStores, pixel: number, pointer: ToolPointer | null): Mark[] {
  const { frame, handles } = handlesOf(editor, pixel);
  const hovered = pointer && handleNear(handles, pointer);
  const marks = handles.map(
    (handle): Mark => ({ kind: 'handle', at: handle.at, round: handle.round, active: handle === hovered }),
  );
  if (!frame) return marks;
  const [first, ...others] = CORNERS.map((corner) => framePoint(frame, corner, FRAME_PADDING * pixel));
  const [knob, stem] = [ROTATE_HANDLE_OFFSET, FRAME_PADDING].map((lift) => framePoint(frame, SIDES[0], lift * pixel));
  return [{ kind: 'guide', points: [knob, stem, ...others, first, stem] }, ...marks];
}

// The handles around a selection, which scale and rotate it.
import { distance, type Point } from '../../../../core/geometry/point.ts';
import { rotation, transformPoint } from '../../../../core/geometry/transform.ts';
import type { PlacedObject } from '../../../../core/scene/layers.ts';
import type { Mark, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { idsOf, selectedObjects, stepLabel } from '../../../kernel/view/selection.ts';
import { frameAround, framePoint, MIDDLE, type SelectionFrame, stretching, turning } from '../selection-frame.ts';
import { objectVertices } from '../vertex-selection.ts';
import { dragSelection, shortNumber } from './gestures.ts';
import { draggedTo, nearestOf } from './snap.ts';
import { dragVertices } from './vertex.ts';

// In screen pixels. Handles lie outside the frame, so that a small object can still be dragged by its middle.
const STAND_OFF = 6;
const KNOB_LIFT = 24;
const GRIP_REACH = 7;
const LEAST_SIDE_WITH_GRIP = 24;

const TURN_STEP_DEGREES = 15;
/** In map units. Scaling never collapses or mirrors. */
const LEAST_SIDE = 1;

const shares = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
const CORNERS = shares([0, 0], [1, 0], [1, 1], [0, 1]);
const SIDES = shares([0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]);
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

export interface Grip {
  at: Point;
  round: boolean;
  cursor: string;
  drag(press: ToolPointer, resting: ToolState): ToolState;
}

const isCircle = ({ object: { shape } }: PlacedObject) => shape.kind === 'ellipse' && shape.width === shape.height;

function scaleGrip(bench: Workbench, frame: SelectionFrame, grip: Point, pixel: number): Grip {
  const eighths = Math.atan2(grip.y - 0.5, grip.x - 0.5) / (Math.PI / 4) + frame.rotation / 45;
  const cursor = RESIZE_CURSORS[Math.round(eighths) & 3];
  function drag(press: ToolPointer, resting: ToolState): ToolState {
    const selected = selectedObjects(bench);
    const ignored = new Set(idsOf(selected));
    const changeAt = (pointer: ToolPointer) => {
      const anchor = pointer.alt ? MIDDLE : { x: 1 - grip.x, y: 1 - grip.y };
      const [from, to] = [
        framePoint(frame, anchor),
        draggedTo(bench, framePoint(frame, grip), press, pointer, ignored),
      ];
      const reach = transformPoint(rotation(-frame.rotation), { x: to.x - from.x, y: to.y - from.y });
      const factor = (axis: keyof Point, side: number) =>
        grip[axis] === 0.5 || !side
          ? 0
          : Math.max(LEAST_SIDE / side, reach[axis] / ((grip[axis] - anchor[axis]) * side));
      const [x, y] = [factor('x', frame.width), factor('y', frame.height)];
      const even = pointer.shift !== selected.every(isCircle) ? Math.max(x, y) : 0;
      const scale = { x: even || x || 1, y: even || y || 1 };
      const caption = `${shortNumber(frame.width * scale.x)} × ${shortNumber(frame.height * scale.y)}`;
      return { change: stretching(frame, anchor, scale), caption };
    };
    const hint = 'Shift switches whether proportions are kept, Alt scales from the middle, and Esc cancels.';
    return dragSelection(bench, { label: stepLabel('Scale', selected), hint, cursor, resting, changeAt });
  }
  return { at: framePoint(frame, grip, STAND_OFF * pixel), round: false, cursor, drag };
}

function turnGrip(bench: Workbench, frame: SelectionFrame, pixel: number): Grip {
  const pivot = framePoint(frame, MIDDLE);
  const bearing = ({ at }: ToolPointer) => (Math.atan2(at.y - pivot.y, at.x - pivot.x) * 180) / Math.PI;
  const drag = (press: ToolPointer, resting: ToolState) =>
    dragSelection(bench, {
      label: stepLabel('Turn', selectedObjects(bench)),
      hint: `Shift turns in steps of ${TURN_STEP_DEGREES}°. Esc cancels.`,
      cursor: 'grabbing',
      resting,
      changeAt(pointer) {
        const step = pointer.shift || pointer.ctrl ? TURN_STEP_DEGREES : 1;
        const degrees = Math.round((frame.rotation + bearing(pointer) - bearing(press)) / step) * step;
        return { change: turning(frame, degrees - frame.rotation), caption: `${((degrees + 900) % 360) - 180}°` };
      },
    });
  return { at: framePoint(frame, SIDES[0], KNOB_LIFT * pixel), round: true, cursor: 'grab', drag };
}

/** A single two-point line has a handle at each end. A single point has no handles. */
function gripsOf(bench: Workbench, pixel: number): { grips: Grip[]; frame?: SelectionFrame } {
  const selected = selectedObjects(bench);
  if (!selected.length) return { grips: [] };
  const { shape } = selected[0].object;
  if (selected.length === 1 && shape.kind === 'polyline' && shape.points.length === 2) {
    const grips = objectVertices(selected[0]).map(
      (end): Grip => ({
        at: end.at,
        round: true,
        cursor: 'move',
        drag: (press, resting) => dragVertices(bench, press, resting, end, [end]),
      }),
    );
    return { grips };
  }
  const frame = frameAround(selected);
  if (!frame.width && !frame.height) return { grips: [] };
  const roomy = SIDES.filter(({ x }) => (x === 0.5 ? frame.width : frame.height) >= LEAST_SIDE_WITH_GRIP * pixel);
  const scaling = [...CORNERS, ...roomy].map((grip) => scaleGrip(bench, frame, grip, pixel));
  return { frame, grips: [...scaling, turnGrip(bench, frame, pixel)] };
}

const gripNear = (grips: Grip[], { at, pixel }: ToolPointer) =>
  nearestOf(grips, (grip) => distance(grip.at, at), GRIP_REACH * pixel);

export function gripUnder(bench: Workbench, pointer: ToolPointer): Grip | undefined {
  return gripNear(gripsOf(bench, pointer.pixel).grips, pointer);
}

export function gripMarks(bench: Workbench, pixel: number, pointer: ToolPointer | null): Mark[] {
  const { frame, grips } = gripsOf(bench, pixel);
  const hovered = pointer && gripNear(grips, pointer);
  const marks = grips.map((grip): Mark => ({ kind: 'grip', at: grip.at, round: grip.round, active: grip === hovered }));
  if (!frame) return marks;
  const [first, ...others] = CORNERS.map((corner) => framePoint(frame, corner, STAND_OFF * pixel));
  const [knob, stem] = [KNOB_LIFT, STAND_OFF].map((lift) => framePoint(frame, SIDES[0], lift * pixel));
  return [{ kind: 'guide', points: [knob, stem, ...others, first, stem] }, ...marks];
}

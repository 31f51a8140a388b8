// The states that the object tools share.
import { type Box, boxAround, boxCorners } from '../../../../core/geometry/box.ts';
import { distance, type Point } from '../../../../core/geometry/point.ts';
import { changeObjects, type ObjectChange } from '../../../../core/scene/edits/objects.ts';
import { DRAG_PIXELS, type Mark, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, editScene, type Workbench } from '../../../kernel/view/current.ts';
import { selectedIds } from '../../../kernel/view/selection.ts';

export const hasMoved = (press: ToolPointer, pointer: ToolPointer) =>
  distance(press.at, pointer.at) > DRAG_PIXELS * pointer.pixel;

export const shortNumber = (value: number) => String(Number(value.toFixed(1)));

/** The state after a press, until it is known to be a click or a drag. */
export function pressed(press: ToolPointer, resting: ToolState, click: () => void, drag: () => ToolState): ToolState {
  return {
    hint: resting.hint,
    cursor: resting.cursorAt?.(press),
    busy: true,
    move(pointer) {
      if (!hasMoved(press, pointer)) return undefined;
      const dragging = drag();
      return dragging.move?.(pointer) ?? dragging;
    },
    up() {
      click();
      return resting;
    },
    preview: resting.preview,
  };
}

export interface Drag {
  label: string;
  hint: string;
  cursor: string;
  resting: ToolState;
  /** The change to each selected object since the drag began, and a caption for it. */
  changeAt(pointer: ToolPointer): { change: ObjectChange; caption: string };
  /** An edit to make first, in the same undo step. */
  prepare?(): void;
  marks?(pointer: ToolPointer | null): Mark[];
}

/** Changes the selection as the pointer moves, as one undo step. */
export function dragSelection(
  bench: Workbench,
  { label, resting, changeAt, prepare, marks, ...look }: Drag,
): ToolState {
  const { objectIds, vertices } = bench.view.getState();
  const untouched = currentScene(bench);
  bench.document.beginGesture(label);
  prepare?.();
  const [start, ids] = [currentScene(bench), selectedIds(bench)];
  let text = '';
  const follow = (pointer: ToolPointer): undefined => {
    const { change, caption } = changeAt(pointer);
    text = caption;
    editScene(bench, label, () => changeObjects(start, ids, change));
  };
  return {
    ...look,
    busy: true,
    move: follow,
    up() {
      if (currentScene(bench) === untouched) bench.document.cancelGesture();
      else bench.document.commitGesture();
      return resting;
    },
    keys: {
      Escape() {
        bench.document.cancelGesture();
        bench.view.setState({ objectIds, vertices });
        return resting;
      },
    },
    preview: (pointer) => [
      ...(marks?.(pointer) ?? []),
      ...(pointer && text
        ? [{ kind: 'label' as const, at: { x: pointer.at.x, y: pointer.at.y - 8 * pointer.pixel }, text }]
        : []),
    ],
  };
}

/** Draws a box from the press to the pointer, and reports the box on release. */
export function dragBox(press: ToolPointer, resting: ToolState, take: (box: Box) => void): ToolState {
  const boxTo = ({ at }: { at: Point }) => boxAround([press.at, at]);
  return {
    hint: 'Release to select what the box touches. Esc cancels.',
    cursor: 'default',
    busy: true,
    up(release) {
      take(boxTo(release));
      return resting;
    },
    preview(pointer) {
      const outline = { points: boxCorners(boxTo(pointer ?? press)), closed: true, radius: 0 };
      return [...(resting.preview?.(null) ?? []), { kind: 'outline', outline, tone: 'accent', dashed: true }];
    },
  };
}

// The states that the object tools share.
import { type Box, boxAround, boxCorners } from '../../../../core/geometry/box.ts';
import { distance, type Point } from '../../../../core/geometry/point.ts';
import { changeObjects, type ObjectChange } from '../../../../core/scene/edits/objects.ts';
import { DRAG_PIXELS, type Mark, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores, editScene } from '../../../kernel/view/current.ts';
import { selectedIds } from '../../../kernel/view/selection.ts';

export const hasMoved = (press: ToolPointer, pointer: ToolPointer) =>
  distance(press.at, pointer.at) > DRAG_PIXELS * pointer.pixel;

export const shortNumber = (value: number) => String(Number(value.toFixed(1)));

/** The state after a press, until it is known to be a click or a drag. */
export function pressed(press: ToolPointer, idle: ToolState, click: () => void, drag: () => ToolState): ToolState {
  return {
    hint: idle.hint,
    cursor: idle.cursorAt?.(press),
    busy: true,
    move(pointer) {
      if (!hasMoved(press, pointer)) return undefined;
      const dragging = drag();
      return dragging.move?.(pointer) ?? dragging;
    },
    up() {
      click();
      return idle;
    },
    preview: idle.preview,
  };
}

export interface Drag {
  label: string;
  hint: string;
  cursor: string;
  idle: ToolState;
  /** The change to each selected object since the drag began, and a caption for it. */
  changeAt(pointer: ToolPointer): { change: ObjectChange; caption: string };
  /** An edit to make first, in the same undo step. */
  prepare?(): void;
  marks?(pointer: ToolPointer | null): Mark[];
}

/** Changes the selection as the pointer moves, as one undo step. */
export function dragSelection(
  editor: EditorStores,
  { label, idle, changeAt, prepare, marks, ...look }: Drag,
): ToolState {
  const { objectIds, vertices } = editor.view.getState();
  const untouched = currentScene(editor);
  editor.document.beginGesture(label);
  prepare?.();
  const [start, ids] = [currentScene(editor), selectedIds(editor)];
  let text = '';
  const follow = (pointer: ToolPointer): undefined => {
    const { change, caption } = changeAt(pointer);
    text = caption;
    editScene(editor, label, () => changeObjects(start, ids, change));
  };
  return {
    ...look,
    busy: true,
    move: follow,
    up() {
      if (currentScene(editor) === untouched) editor.document.cancelGesture();
      else editor.document.commitGesture();
      return idle;
    },
    keys: {
      Escape() {
        editor.document.cancelGesture();
        editor.view.setState({ objectIds, vertices });
        return idle;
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
export function dragBox(press: ToolPointer, idle: ToolState, take: (box: Box) => void): ToolState {
  const boxTo = ({ at }: { at: Point }) => boxAround([press.at, at]);
  return {
    hint: 'Release to select what the box touches. Esc cancels.',
    cursor: 'default',
    busy: true,
    up(release) {
      take(boxTo(release));
      return idle;
    },
    preview(pointer) {
      const outline = { points: boxCorners(boxTo(pointer ?? press)), closed: true, radius: 0 };
      return [...(idle.preview?.(null) ?? []), { kind: 'outline', outline, tone: 'accent', dashed: true }];
    },
  };
}

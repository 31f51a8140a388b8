import { drawDot, drawLabel, drawLine } from '../../../canvas/drawing.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { selectedObjects } from '../../../kernel/view/selection.ts';
import { HANDLE_RADIUS, type ValueHandle, valueHandles, valueHandleUnder } from '../tools/value-handles.ts';
import { isPlayed } from '../view.ts';
import { pickingView } from './slots.ts';

const RADII = { item: 4.5, between: 3, add: HANDLE_RADIUS - 1 };

function drawHandle(drawing: DrawContext, { kind, at }: ValueHandle): void {
  const { theme, pixel } = drawing;
  drawDot(drawing, at, RADII[kind], kind === 'add' ? theme.selection : theme.foreground);
  if (kind !== 'add') return;
  for (const [x, y] of [
    [3 * pixel, 0],
    [0, 3 * pixel],
  ]) {
    const ends = [-1, 1].map((side) => ({ x: at.x + side * x, y: at.y + side * y }));
    drawLine(drawing, ends, { color: theme.foreground, halo: false });
  }
}

function hoveredHandle(editor: Editor): ValueHandle | undefined {
  const { pointer, busy } = editor.tools.getState();
  return pointer && !busy ? valueHandleUnder(editor, pointer) : undefined;
}

function inputsOf(editor: Editor): unknown[] {
  const selected = selectedObjects(editor);
  if (selected.length !== 1 || selected[0].object.type === undefined) return [];
  const { x, y } = hoveredHandle(editor)?.at ?? {};
  return [selected, currentProject(editor).objectTypes, isPlayed(editor), pickingView(editor).getState().slot, x, y];
}

/** The handles of the selected object's points and references. The one under the pointer names its field. */
export const valueHandlesOverlay: Overlay = {
  id: 'value-handles',
  order: 5,
  plane: 'live',
  inputs: inputsOf,
  painter: (editor) => (frame) => {
    for (const handle of valueHandles(editor, frame.pixel)) drawHandle(frame, handle);
    const hovered = hoveredHandle(editor);
    const name = hovered?.slot.field.name;
    if (hovered)
      drawLabel(frame, hovered.at, hovered.kind === 'item' ? `${name}` : `Drag to add: ${name}`, undefined, 20);
  },
};

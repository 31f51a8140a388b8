import type { Figure } from '../../../../core/scene/objects.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { type DrawMethod, ghost, place, readyToDraw } from './object-template.ts';
import { snapped } from './snap.ts';

/** Shows what would be placed until the button is released, so that it can be aimed, or dropped with Esc. */
export function aiming(idle: ToolState, put: (release: ToolPointer) => void): ToolState {
  return {
    hint: 'Release to place it. Esc cancels.',
    busy: true,
    up(release) {
      put(release);
      return idle;
    },
    preview: idle.preview,
  };
}

export const pointTool: DrawMethod = (editor, template) => {
  const figureAt = (pointer: ToolPointer): Figure => ({
    ...snapped(editor, pointer),
    rotation: 0,
    shape: { kind: 'point' },
  });
  const idle: ToolState = readyToDraw(
    editor,
    template,
    `Click to place the ${template.noun}. Ctrl switches snapping.`,
    () => aiming(idle, (release) => place(editor, template, figureAt(release))),
    (pointer) => [ghost(editor, template, figureAt(pointer))],
  );
  return idle;
};

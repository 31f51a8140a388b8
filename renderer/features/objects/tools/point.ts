import type { Figure } from '../../../../core/scene/objects.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { ghost, type Method, place, readyToDraw } from './purpose.ts';
import { snapped } from './snap.ts';

/** Shows what would be placed until the button is released, so that it can be aimed, or dropped with Esc. */
export function aiming(resting: ToolState, put: (release: ToolPointer) => void): ToolState {
  return {
    hint: 'Release to place it. Esc cancels.',
    busy: true,
    up(release) {
      put(release);
      return resting;
    },
    preview: resting.preview,
  };
}

export const pointTool: Method = (bench, purpose) => {
  const figureAt = (pointer: ToolPointer): Figure => ({
    ...snapped(bench, pointer),
    rotation: 0,
    shape: { kind: 'point' },
  });
  const resting: ToolState = readyToDraw(
    bench,
    purpose,
    `Click to place the ${purpose.noun}. Ctrl switches snapping.`,
    () => aiming(resting, (release) => place(bench, purpose, figureAt(release))),
    (pointer) => [ghost(bench, purpose, figureAt(pointer))],
  );
  return resting;
};

import { tidy } from '../../../../core/scene/edits/figures.ts';
import type { ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { shortNumber } from './gestures.ts';
import { collider } from './object-template.ts';
import { spanTool } from './span.ts';

export function rectangleTool(editor: EditorStores, template = collider('rectangle')): ToolState {
  return spanTool(editor, template, {
    hint: `Drag from one corner of the ${template.noun} to the opposite one. Ctrl switches snapping.`,
    busyHint: 'Set the opposite corner. Shift makes a square, and Esc cancels.',
    between(from, to, { shift }) {
      const sides = [tidy(Math.abs(to.x - from.x)), tidy(Math.abs(to.y - from.y))];
      const [width, height] = shift ? sides.map(() => Math.max(...sides)) : sides;
      if (!width || !height) return null;
      const corner = { x: to.x < from.x ? from.x - width : from.x, y: to.y < from.y ? from.y - height : from.y };
      return {
        figure: { ...corner, rotation: 0, shape: { kind: 'rectangle', width, height } },
        caption: `${shortNumber(width)} × ${shortNumber(height)}`,
      };
    },
  });
}

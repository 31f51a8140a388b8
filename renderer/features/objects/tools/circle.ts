import { distance } from '../../../../core/geometry/point.ts';
import type { ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { collider } from './object-template.ts';
import { spanTool } from './span.ts';

export function circleTool(editor: EditorStores, template = collider('circle')): ToolState {
  return spanTool(editor, template, {
    hint: `Drag from the centre of the ${template.noun} to its edge. Ctrl switches snapping.`,
    busyHint: 'Set the radius. Esc cancels.',
    between(centre, edge) {
      const radius = Math.round(distance(centre, edge));
      const shape = { kind: 'ellipse' as const, width: 2 * radius, height: 2 * radius };
      const figure = { x: centre.x - radius, y: centre.y - radius, rotation: 0, shape };
      return radius ? { figure, caption: `Radius ${radius}` } : null;
    },
  });
}

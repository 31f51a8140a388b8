import { distance } from '../../../../core/geometry/point.ts';
import type { ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { collider } from './purpose.ts';
import { spanTool } from './span.ts';

export function circleTool(bench: Workbench, purpose = collider('circle')): ToolState {
  return spanTool(bench, purpose, {
    hint: `Drag from the centre of the ${purpose.noun} to its edge. Ctrl switches snapping.`,
    busyHint: 'Set the radius. Esc cancels.',
    between(centre, edge) {
      const radius = Math.round(distance(centre, edge));
      const shape = { kind: 'ellipse' as const, width: 2 * radius, height: 2 * radius };
      const figure = { x: centre.x - radius, y: centre.y - radius, rotation: 0, shape };
      return radius ? { figure, caption: `Radius ${radius}` } : null;
    },
  });
}

import type { Point } from '../../../../core/geometry/point.ts';
import type { Figure } from '../../../../core/scene/objects.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import { hasMoved } from './gestures.ts';
import { dot, ghost, type Purpose, place, readyToDraw } from './purpose.ts';
import { snapped } from './snap.ts';

/** A figure defined by two points. */
export interface Span {
  hint: string;
  busyHint: string;
  /** Null while it has no extent. */
  between(from: Point, to: Point, pointer: ToolPointer): { figure: Figure; caption: string } | null;
}

/** Draws by a drag or by two clicks. */
export function spanTool(bench: Workbench, purpose: Purpose, { hint, busyHint, between }: Span): ToolState {
  const resting = readyToDraw(bench, purpose, hint, spanning);

  function spanning(press: ToolPointer): ToolState {
    const from = snapped(bench, press);
    const spanTo = (pointer: ToolPointer) => between(from, snapped(bench, pointer), pointer);
    return {
      hint: busyHint,
      busy: true,
      down: ({ button }) => (button === 'right' ? resting : undefined),
      up(release) {
        const span = hasMoved(press, release) ? spanTo(release) : null;
        return span && place(bench, purpose, span.figure) ? resting : undefined;
      },
      preview(pointer) {
        const span = pointer && spanTo(pointer);
        if (!span) return [dot(from)];
        return [ghost(bench, purpose, span.figure), dot(from), { kind: 'label', at: pointer.at, text: span.caption }];
      },
    };
  }

  return resting;
}

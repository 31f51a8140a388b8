import type { Point } from '../../../../core/geometry/point.ts';
import type { Figure } from '../../../../core/scene/objects.ts';
import type { ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import { hasMoved } from './gestures.ts';
import { dot, ghost, type ObjectTemplate, place, readyToDraw } from './object-template.ts';
import { snapped } from './snap.ts';

/** A figure defined by two points. */
export interface Span {
  hint: string;
  busyHint: string;
  /** Null while it has no extent. */
  between(from: Point, to: Point, pointer: ToolPointer): { figure: Figure; caption: string } | null;
}

/** Draws by a drag or by two clicks. */
export function spanTool(editor: EditorStores, template: ObjectTemplate, { hint, busyHint, between }: Span): ToolState {
  const idle = readyToDraw(editor, template, hint, spanning);

  function spanning(press: ToolPointer): ToolState {
    const from = snapped(editor, press);
    const spanTo = (pointer: ToolPointer) => between(from, snapped(editor, pointer), pointer);
    return {
      hint: busyHint,
      busy: true,
      down: ({ button }) => (button === 'right' ? idle : undefined),
      up(release) {
        const span = hasMoved(press, release) ? spanTo(release) : null;
        return span && place(editor, template, span.figure) ? idle : undefined;
      },
      preview(pointer) {
        const span = pointer && spanTo(pointer);
        if (!span) return [dot(from)];
        return [ghost(editor, template, span.figure), dot(from), { kind: 'label', at: pointer.at, text: span.caption }];
      },
    };
  }

  return idle;
}

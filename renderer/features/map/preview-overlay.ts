import type { Box } from '../../../core/geometry/box.ts';
import { drawDot, drawLabel, drawOutline } from '../../canvas/drawing.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Frame } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import type { Mark } from '../../kernel/tools/tool.ts';
import { drawGuide, drawHighlight, drawObjectGhost } from '../objects/index.ts';
import { drawPainting, paintingReach } from '../tiles/index.ts';
import { drawVertex } from './handles-overlay.ts';

function drawMark(frame: Frame, editor: Editor, mark: Mark): void {
  const { theme } = frame;
  if (mark.kind === 'painting') drawPainting(frame, editor, mark);
  else if (mark.kind === 'object') drawObjectGhost(frame, editor, mark.object);
  else if (mark.kind === 'hover') drawHighlight(frame, mark.placed, 'hover');
  else if (mark.kind === 'vertex') drawVertex(frame, mark.at, mark.active);
  else if (mark.kind === 'guide') drawGuide(frame, mark.points);
  else if (mark.kind === 'label') drawLabel(frame, mark.at, mark.text, theme[mark.tone ?? 'foreground']);
  else if (mark.kind === 'dot')
    drawDot(frame, mark.at, mark.active ? 6 : 3.5, theme[mark.active ? 'foreground' : mark.tone]);
  else if (mark.kind === 'outline')
    drawOutline(frame, mark.outline, {
      color: theme[mark.tone],
      dashed: mark.dashed,
      fill: mark.tone === 'accent' ? 0.06 : 0.2,
    });
}

/** Only brush marks get a tight box. They are the only marks that move while the mesh is being rebaked. */
function reachOf(frame: Frame, editor: Editor, mark: Mark): Box[] {
  if (mark.kind === 'handle') return [];
  return mark.kind === 'painting' ? paintingReach(frame, editor, mark) : [frame.box];
}

/** The marks of the active tool, except its handles, which `handlesOverlay` draws. */
export const previewOverlay: Overlay = {
  id: 'preview',
  order: 130,
  plane: 'live',
  painter(editor) {
    let marks: readonly Mark[] = [];
    return {
      refresh(frame) {
        const before = marks;
        marks = editor.tools.getState().marks;
        return marks === before ? [] : [...before, ...marks].flatMap((mark) => reachOf(frame, editor, mark));
      },
      paint(frame) {
        for (const mark of marks) drawMark(frame, editor, mark);
      },
    };
  },
};

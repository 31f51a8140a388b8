import { boxCorners } from '../../../core/geometry/box.ts';
import { drawOutline } from '../../canvas/drawing.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { changesPanel } from './ChangesPanel.tsx';
import { mergeReport } from './report.ts';
import { boxOf } from './visit-change.ts';

/** An object that is still there needs no mark, since it is selected. */
function markedChange(editor: Editor) {
  const { visited } = mergeReport(editor).getState();
  const isShown = editor.view.getState().tabs.dock === changesPanel.id;
  if (!isShown || visited?.place.scene !== currentScene(editor).id) return null;
  return visited.place.object === undefined || visited.kind === 'removed' ? visited : null;
}

/** Frames the cells, or the place of the removed object, that the chosen line of the Changes panel is about. */
export const changeOverlay: Overlay = {
  id: 'merge-change',
  order: 161,
  plane: 'live',
  inputs: (editor) => [markedChange(editor)],
  painter: (editor) => (frame) => {
    const change = markedChange(editor);
    const box = change && boxOf(currentScene(editor), change.place);
    if (!box) return;
    const color = change.kind === 'conflict' ? frame.theme.door : frame.theme.selection;
    drawOutline(frame, { points: boxCorners(box), closed: true, radius: 0 }, { color, width: 2, halo: true });
  },
};

// The start of Reach and of Keys and locks. It can be dragged with any tool.
import { distance, type Point } from '../../../core/geometry/point.ts';
import { drawDot, drawLabel } from '../../canvas/drawing.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { DRAG_PIXELS, type MapHandle, REACH_PIXELS } from '../../kernel/tools/tool.ts';
import { currentScene } from '../../kernel/view/current.ts';
import { answersOf } from './answers.ts';
import { insightsView, putStart, shownInsight } from './view.ts';

export const hasStart = (editor: Editor) => shownInsight(editor) === 'reach' || shownInsight(editor) === 'keys';

/** In the scene in view. */
export function shownStarts(editor: Editor): Point[] {
  if (!hasStart(editor)) return [];
  const { id } = currentScene(editor);
  const { start } = insightsView(editor).getState();
  if (start?.sceneId === id) return [start];
  const { reach, keyOrder } = answersOf(editor).getState();
  return reach ? [reach.start] : (keyOrder?.starts ?? []).filter(({ sceneId }) => sceneId === id);
}

export const startHandle: MapHandle = (editor, press) => {
  if (!hasStart(editor)) return null;
  const view = insightsView(editor);
  const { start, isPlacing } = view.getState();
  if (!isPlacing && !shownStarts(editor).some((point) => distance(point, press.at) <= REACH_PIXELS * press.pixel))
    return null;
  return (idle) => {
    let dragged = isPlacing;
    if (isPlacing) putStart(editor, press.at);
    return {
      hint: 'Release to put the start here. Esc puts it back.',
      cursor: 'grabbing',
      busy: true,
      move({ at, pixel }) {
        dragged ||= distance(at, press.at) > DRAG_PIXELS * pixel;
        return dragged ? putStart(editor, at) : undefined;
      },
      up(release) {
        if (dragged) return idle;
        // A plain click is the tool's, so that the object under the start can still be picked.
        const pressed = idle.down?.(press) ?? idle;
        return pressed.up?.(release) ?? pressed;
      },
      keys: {
        Escape() {
          view.setState({ start });
          return idle;
        },
      },
    };
  };
};

export const startOverlay: Overlay = {
  id: 'insightStart',
  order: 104,
  plane: 'live',
  inputs: (editor) => shownStarts(editor).flatMap(({ x, y }) => [x, y]),
  painter: (editor) => (frame) => {
    for (const start of shownStarts(editor)) {
      drawDot(frame, start, 7, frame.theme.foreground);
      drawDot(frame, start, 1.5, frame.theme.halo);
      drawLabel(frame, start, 'Start', frame.theme.foreground, -20);
    }
  },
};

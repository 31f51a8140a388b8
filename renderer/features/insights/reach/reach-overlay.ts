import { drawLabel } from '../../../canvas/drawing.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentScene } from '../../../kernel/view/current.ts';
import { answersOf } from '../answers.ts';
import { dimScene, pictureDrawer } from '../draw-picture.ts';
import { shortDuration } from '../durations.ts';

export const reachOverlay: Overlay = {
  id: 'reach',
  order: 55,
  plane: 'data',
  inputs: (editor) => [answersOf(editor).getState().reach],
  painter(editor) {
    const drawPicture = pictureDrawer();
    return (frame) => {
      const found = answersOf(editor).getState().reach?.found;
      if (!found) return;
      dimScene(frame, currentScene(editor).bounds, 0.66);
      drawPicture(frame, found.picture);
    };
  },
};

/** Over the objects, where the colours are under them. */
export const contourLabelsOverlay: Overlay = {
  id: 'contourLabels',
  order: 95,
  plane: 'data',
  inputs: (editor) => [answersOf(editor).getState().reach],
  painter: (editor) => (frame) => {
    const { labels = [], interval = 0 } = answersOf(editor).getState().reach?.found ?? {};
    for (const label of labels) drawLabel(frame, label, shortDuration(label.line * interval), undefined, 0);
  },
};

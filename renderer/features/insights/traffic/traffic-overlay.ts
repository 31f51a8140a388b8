import { drawCallout } from '../../../canvas/callout.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentScene } from '../../../kernel/view/current.ts';
import { dimScene, pictureDrawer } from '../draw-picture.ts';
import { insightsView, shownInsight } from '../view.ts';
import { peakRowOf, peakText, shownHeat } from './heat-picture.ts';

const heatOnMap = (editor: Editor) => (shownInsight(editor) === 'traffic' ? shownHeat(editor) : null);

export const trafficOverlay: Overlay = {
  id: 'traffic',
  // Over the objects, since NPCs mostly wait on one.
  order: 95,
  plane: 'data',
  inputs: (editor) => [heatOnMap(editor)],
  painter(editor) {
    const drawPicture = pictureDrawer();
    return (frame) => {
      const heat = heatOnMap(editor);
      if (!heat) return;
      dimScene(frame, currentScene(editor).bounds, 0.6);
      drawPicture(frame, heat.picture);
    };
  },
};

export const peakOverlay: Overlay = {
  id: 'trafficPeak',
  order: 145,
  plane: 'live',
  inputs: (editor) => [heatOnMap(editor), insightsView(editor).getState().visited],
  painter: (editor) => (frame) => {
    for (const { kind, peaks } of heatOnMap(editor)?.layers ?? []) {
      const peak = peaks.find((_, rank) => peakRowOf(kind, rank) === insightsView(editor).getState().visited);
      if (peak) drawCallout(frame, peak, peakText(kind, peak), frame.theme.foreground);
    }
  },
};

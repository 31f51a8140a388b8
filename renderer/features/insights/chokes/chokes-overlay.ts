import { boxAbout, boxCentre } from '../../../../core/geometry/box.ts';
import { between, distance } from '../../../../core/geometry/point.ts';
import type { ChokePoint, ChokePoints } from '../../../../core/insights/chokes/choke-points.ts';
import { drawCallout } from '../../../canvas/callout.ts';
import { drawDot, drawLine } from '../../../canvas/drawing.ts';
import { createLabelLayout } from '../../../canvas/label-layout.ts';
import type { Frame } from '../../../kernel/overlays/frame.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { answersOf } from '../answers.ts';
import { drawNumberMark, MARK_RADIUS } from '../draw-mark.ts';
import { dimScene } from '../draw-picture.ts';
import { insightsView } from '../view.ts';
import { rowOf, shareText, stopsText, widthText } from './wording.ts';

const ROUTE_COLOR = '#9fe0ff';
/** In CSS pixels, from a gap's end to its number. */
const MARK_OFFSET = 16;

export const chokeColor = ({ stops }: ChokePoint) => (stops.length ? 'door' : 'foreground');

/** Each leg is drawn once, and the more routes share it the stronger. */
function drawRoutes({ context, pixel }: Frame, { legs, routeCount }: ChokePoints): void {
  Object.assign(context, { strokeStyle: ROUTE_COLOR, lineCap: 'round' });
  for (const { from, to, count } of legs) {
    const strength = Math.sqrt(count / routeCount);
    context.globalAlpha = Math.min(0.9, 0.12 + 1.2 * strength);
    context.lineWidth = (0.75 + 4 * strength) * pixel;
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
  }
  context.globalAlpha = 1;
}

export const routesOverlay: Overlay = {
  id: 'chokeRoutes',
  order: 95,
  plane: 'data',
  inputs: (editor) => [answersOf(editor).getState().chokePoints],
  painter: (editor) => (frame) => {
    const found = answersOf(editor).getState().chokePoints;
    if (!found) return;
    dimScene(frame, currentScene(editor).bounds, 0.5);
    drawRoutes(frame, found);
  },
};

export const chokesOverlay: Overlay = {
  id: 'chokePoints',
  order: 145,
  plane: 'live',
  inputs: (editor) => [answersOf(editor).getState().chokePoints, insightsView(editor).getState().visited],
  painter: (editor) => (frame) => {
    const chokes = answersOf(editor).getState().chokePoints?.chokes ?? [];
    for (const choke of chokes) {
      const color = frame.theme[chokeColor(choke)];
      drawLine(frame, choke.ends, { color, width: 3 });
      for (const end of choke.ends) drawDot(frame, end, 2.5, color);
    }
    // Zoomed out, the busiest keep their numbers.
    const layout = createLabelLayout();
    for (const [index, choke] of chokes.entries()) {
      const beyond = (MARK_OFFSET * frame.pixel) / distance(...choke.ends);
      const places = [1 + beyond, -beyond].map((share) =>
        boxAbout(between(...choke.ends, share), MARK_RADIUS * frame.pixel),
      );
      const box = layout.claim(places);
      if (box) drawNumberMark(frame, boxCentre(box), String(index + 1), frame.theme[chokeColor(choke)]);
    }
    const chosen = chokes.find((choke) => rowOf(choke) === insightsView(editor).getState().visited);
    if (!chosen) return;
    const text = [widthText(chosen), shareText(chosen), stopsText(chosen, currentProject(editor))].join(' · ');
    drawCallout(frame, chosen, text, frame.theme[chokeColor(chosen)]);
  },
};

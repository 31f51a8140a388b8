import { drawCallout, drawErrorMarker } from '../../../canvas/callout.ts';
import { drawOutline } from '../../../canvas/drawing.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { routeFailure } from './route-failure.ts';

/** Marks where the previewed route fails, and says why. */
export const routeFailureOverlay: Overlay = {
  id: 'routeFailure',
  order: 150,
  plane: 'live',
  inputs: (editor) => [routeFailure(editor)],
  painter: (editor) => (frame) => {
    const failure = routeFailure(editor);
    if (!failure) return;
    const color = frame.theme.danger;
    if (failure.cause === 'gap') {
      const body = { points: [failure], closed: false, radius: failure.needed / 2 };
      drawOutline(frame, body, { color, fill: 0.3, dashed: true });
    }
    drawErrorMarker(frame, failure, color);
    drawCallout(frame, failure, failure.message, color);
  },
};

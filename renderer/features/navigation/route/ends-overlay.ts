import Konva from 'konva';
import { markerPainter } from '../../../canvas/marker-painter.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { Overlay } from '../../../kernel/overlays/overlay.ts';
import { navigationOf } from '../navigation.ts';
import { navigationView } from '../view.ts';

// In CSS pixels.
const OUTER_RADIUS = 6.5;
const INNER_RADIUS = 2.5;
const HALO_WIDTH = 3;

/** Two circles for each end. A dark centre makes the start a ring, and a light one makes the goal a target. */
function circlesOf(editor: Editor) {
  const ends = navigationView(editor).getState().route;
  const found = navigationOf(editor).getState().route;
  const color = found && found.path.status !== 'complete' ? 'danger' : 'route';
  return (['start', 'goal'] as const).flatMap((end) => {
    const at = ends?.[end];
    if (!at) return [];
    return [
      { x: at.x, y: at.y, radius: OUTER_RADIUS, color },
      { x: at.x, y: at.y, radius: INNER_RADIUS, color: end === 'goal' ? 'foreground' : 'halo' },
    ] as const;
  });
}

export const routeEndsOverlay: Overlay = {
  id: 'routeEnds',
  order: 105,
  plane: 'live',
  painter: (editor) =>
    markerPainter({
      markers: () => circlesOf(editor),
      reach: OUTER_RADIUS + HALO_WIDTH,
      createNode: () => new Konva.Circle({ strokeWidth: HALO_WIDTH, fillAfterStrokeEnabled: true }),
      style: ({ radius, color }, theme) => ({ radius, fill: theme[color], stroke: theme.halo }),
    }),
};

import { distance } from '../../../../core/geometry/point.ts';
import { shortNumber } from './gestures.ts';
import type { DrawMethod } from './object-template.ts';
import { pathFigure } from './polygon.ts';
import { straightened } from './snap.ts';
import { spanTool } from './span.ts';

/** Draws a line of two points, for a link or a route check. */
export const segmentTool: DrawMethod = (editor, template) =>
  spanTool(editor, template, {
    hint: `Drag from the start of the ${template.noun} to its end, or click both.`,
    busyHint: 'Set the end. Shift keeps it straight, and Esc cancels.',
    between(from, to, pointer) {
      const end = straightened(from, to, pointer);
      const length = distance(from, end);
      return length ? { figure: pathFigure('polyline', [from, end]), caption: shortNumber(length) } : null;
    },
  });

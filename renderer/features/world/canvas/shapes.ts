import type { Box } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';

/** A stroke whose width is in screen pixels. Konva would otherwise draw a translucent shape through a buffer. */
export const THIN_LINE = { strokeWidth: 1, strokeScaleEnabled: false, perfectDrawEnabled: false };

export const rectOf = ({ left, top, right, bottom }: Box) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});

export const flatPoints = (points: readonly Point[]) => points.flatMap(({ x, y }) => [x, y]);

/** For a node that is drawn in screen pixels at a point of the map. */
export const pinnedAt = ({ x, y }: Point, zoom: number) => ({ x, y, scaleX: 1 / zoom, scaleY: 1 / zoom });

import { boxCorners } from '../../../../core/geometry/box.ts';
import { chain, scaling, translation } from '../../../../core/geometry/transform.ts';
import { tileShapeOutlines } from '../../../../core/scene/placement.ts';
import type { AreaType } from '../../../../core/scene/project.ts';
import { type Tileset, tilePicture } from '../../../../core/scene/tilesets.ts';
import { drawDot, drawLine, drawOutline } from '../../../canvas/drawing.ts';
import type { Decorator } from './draw-palette.ts';

/** The smallest cells, in CSS pixels, that get dots and outlines. In smaller cells they would hide the art. */
const MIN_DOTTED_CELL = 20;
const MIN_OUTLINED_CELL = 32;

/** Shows collision as a dot at the top right. If `outlined`, shows its shape, the tile's foot and its area type. */
export function tileBadges(tileset: Tileset, areaTypes: readonly AreaType[], outlined = false): Decorator {
  return (drawing, tileId, { x, y, width, height }) => {
    const info = tileset.tiles[tileId];
    const side = Math.max(width, height);
    if (!info || side < MIN_DOTTED_CELL) return;
    const scale = width / tilePicture(tileset, tileId).rect.width;
    const outlines = tileShapeOutlines(tileset, tileId, chain(scaling(scale, scale), translation(x, y)));
    const whole = boxCorners({ left: x + 1.5, top: y + 1.5, right: x + width - 1.5, bottom: y + height - 1.5 });
    if (info.solid && !outlines.length) outlines.push({ points: whole, closed: true, radius: 0 });
    const color = drawing.theme.collider;
    const radius = side / 16;
    const inset = radius + 2.5;
    if (outlined && side >= MIN_OUTLINED_CELL) {
      for (const outline of outlines) drawOutline(drawing, outline, { color, width: 1.25, fill: 0.25 });
    } else if (outlines.length) drawDot(drawing, { x: x + width - inset, y: y + inset }, radius, color);
    const foot = y + (info.foot ?? 0) * scale;
    if (outlined && info.foot && foot <= y + height) {
      const ends = [x, x + width].map((at) => ({ x: at, y: foot - 1 }));
      drawLine(drawing, ends, { color: drawing.theme.spawn });
    }
    const area = outlined && areaTypes.find(({ id }) => id === info.area);
    if (area) drawDot(drawing, { x: x + inset, y: y + height - inset }, radius, area.color);
  };
}

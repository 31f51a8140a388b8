// Painting takes time for each call, far more than for each pixel. So a row of one tile is filled with a pattern.
import { type DrawContext, scratchCanvas } from '../../kernel/overlays/frame.ts';
import { drawTile, type TileLook } from './tile-looks.ts';

/** A shorter run is quicker to draw tile by tile. */
const SHORTEST_RUN = 4;

const patterns = new WeakMap<TileLook, CanvasPattern | null>();

/** Whether a pattern gives the very same pixels as single tiles do. */
export function canRepeat({ image, rect, box, fillsCell, flipped }: TileLook, scale: number): boolean {
  const isOwnSize = rect.width === box.right && rect.height === box.bottom;
  return fillsCell && isOwnSize && !flipped && Number.isInteger(scale) && typeof image !== 'string';
}

function patternOf(look: TileLook): CanvasPattern | null {
  if (!patterns.has(look)) {
    const context = scratchCanvas(look.rect.width, look.rect.height);
    drawTile({ context, scale: 1 }, look, 0, 0);
    patterns.set(look, context.createPattern(context.canvas, 'repeat'));
  }
  return patterns.get(look) ?? null;
}

/** Draws the tile in `count` cells, rightwards from the one at x, y. More than one needs `canRepeat`. */
export function drawTiles(drawing: DrawContext, look: TileLook, x: number, y: number, count: number): void {
  const { context, scale } = drawing;
  const { right: width, bottom: height } = look.box;
  const pattern = count >= SHORTEST_RUN && patternOf(look);
  if (!pattern) {
    for (let cell = 0; cell < count; cell++) drawTile(drawing, look, x + cell * width, y);
    return;
  }
  const [left, top] = [Math.round(x * scale) / scale, Math.round(y * scale) / scale];
  context.translate(left, top);
  context.fillStyle = pattern;
  context.fillRect(0, 0, count * width, height);
  context.translate(-left, -top);
}

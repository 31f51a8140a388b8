// Creating a canvas costs more than painting most pictures, so the caches reuse canvases.
import { scratchCanvas } from '../kernel/overlays/frame.ts';

/** In device pixels. Showing a square costs much the same at any size, so smaller ones slow every frame. */
export const SQUARE_SIDE = 256;
const MAX_SPARES = 96;
const spares: CanvasRenderingContext2D[] = [];

export function acquireCanvas(): CanvasRenderingContext2D {
  const spare = spares.pop();
  spare?.clearRect(0, 0, SQUARE_SIDE, SQUARE_SIDE);
  return spare ?? scratchCanvas(SQUARE_SIDE, SQUARE_SIDE);
}

export function releaseCanvas(context: CanvasRenderingContext2D): void {
  if (spares.length < MAX_SPARES) spares.push(context);
  // Frees the pixels now rather than at the next collection.
  else context.canvas.width = 0;
}

let sink: CanvasRenderingContext2D | undefined;

/**
 * Forces the browser to paint now. It normally waits until the canvas is shown, which hides the cost from the budget.
 */
export function finishPainting({ canvas }: CanvasRenderingContext2D): void {
  sink ??= scratchCanvas(1, 1);
  sink.drawImage(canvas, 0, 0);
  sink.reset();
}

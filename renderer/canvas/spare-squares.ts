// Making a canvas costs more than painting most pictures, so those that a cache lets go serve the next.
import { scratchCanvas } from './frame.ts';

const MOST_SPARES = 96;
const spares: CanvasRenderingContext2D[] = [];

/** It may hold an old picture: the caller paints all of it. */
export function takeSquare(side: number): CanvasRenderingContext2D {
  const index = spares.findLastIndex(({ canvas }) => canvas.width === side);
  return index < 0 ? scratchCanvas(side, side) : spares.splice(index, 1)[0];
}

export function retireSquare(context: CanvasRenderingContext2D): void {
  spares.push(context);
  const oldest = spares.length > MOST_SPARES && spares.shift();
  // Frees the pixels now rather than at the next collection.
  if (oldest) oldest.canvas.width = 0;
}

import type { Rectangle } from 'electron';
import * as z from 'zod';

export const windowPlace = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
});

export type WindowPlace = z.infer<typeof windowPlace>;

const FIRST_SIZE = { width: 1440, height: 900 };
/** Enough of the title bar to take hold of, in pixels. */
const GRIP = 100;

/** The remembered bounds if their title bar is on a screen that is still there; else a size for the first screen. */
export function openingBounds(place: WindowPlace | null, screens: readonly Rectangle[]): Partial<Rectangle> {
  const showsTitleBar = ({ x, y, width }: Rectangle, screen: Rectangle) =>
    y >= screen.y &&
    y <= screen.y + screen.height - GRIP &&
    Math.min(x + width, screen.x + screen.width) - Math.max(x, screen.x) >= GRIP;
  if (place && screens.some((screen) => showsTitleBar(place.bounds, screen))) return place.bounds;
  const [first = FIRST_SIZE] = screens;
  return { width: Math.min(FIRST_SIZE.width, first.width), height: Math.min(FIRST_SIZE.height, first.height) };
}

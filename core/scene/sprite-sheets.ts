import type { Point } from '../geometry/point.ts';
import type { AnimationFrame } from './animation.ts';
import type { ImageRef } from './tilesets.ts';

const SLANT = Math.SQRT1_2;

/** Where two are as near to a heading, the earlier one shows. A pack numbers them in this order. */
export const DIRECTIONS = [
  { name: 'right', x: 1, y: 0 },
  { name: 'left', x: -1, y: 0 },
  { name: 'down', x: 0, y: 1 },
  { name: 'up', x: 0, y: -1 },
  { name: 'downRight', x: SLANT, y: SLANT },
  { name: 'downLeft', x: -SLANT, y: SLANT },
  { name: 'upRight', x: SLANT, y: -SLANT },
  { name: 'upLeft', x: -SLANT, y: -SLANT },
] as const;
export type Direction = (typeof DIRECTIONS)[number]['name'];

export const MOTIONS = ['always', 'moving', 'still'] as const;
export const TURNINGS = ['mirror', 'rotate', 'none'] as const;

/** What a body looks like after one animation trigger. */
export interface Clip {
  /** The trigger. */
  name: string;
  /** Otherwise it stays on its last frame. */
  loop: boolean;
  /** When it may show. A walk is for `moving`, so that a body which waits does not walk on the spot. */
  motion: (typeof MOTIONS)[number];
  /** A direction with no frames is left out. Frames number the sheet's cells as a tileset does. */
  directions: Partial<Record<Direction, AnimationFrame[]>>;
}

/** An image cut into frames, with the clips that play them. */
export interface SpriteSheet {
  image: ImageRef;
  frameWidth: number;
  frameHeight: number;
  margin: number;
  spacing: number;
  /** The pixel of a frame that lies at the body's position: its feet. */
  pivot: Point;
  /** Map units for each pixel. */
  scale: number;
  /** How a clip serves the directions that it lacks. The nearest shows, and may be mirrored or rotated to fit. */
  turning: (typeof TURNINGS)[number];
  clips: Clip[];
}

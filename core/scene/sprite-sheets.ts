// Which part of a sprite sheet shows, and how it is placed. The editor and games both draw by these rules.
import type { Point } from '../geometry/point.ts';
import { chain, IDENTITY, scaling, type Transform, translation } from '../geometry/transform.ts';
import type { AnimationFrame } from './animation.ts';
import { sheetPosition } from './tile.ts';
import type { ImageRef, PixelRect } from './tilesets.ts';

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

/** What a body is doing, as far as its looks go. */
export interface Pose {
  animation?: string;
  /** Of unit length. Without one, the body faces down and is neither mirrored nor rotated. */
  heading?: Point;
  velocity?: Point;
}

/** In map units a second. A slower body is only being nudged by its neighbours. */
const SLOWEST_WALK = 2;
/** A later direction must be this much nearer, so that a heading between two does not flicker. */
const TIE = 0.05;

/** The trigger's own clip if it suits the motion. Otherwise the first that is made for the motion, or the first of all. */
export function clipFor(sheet: SpriteSheet, { animation, velocity }: Pose): Clip | undefined {
  const now = velocity && Math.hypot(velocity.x, velocity.y) > SLOWEST_WALK ? 'moving' : 'still';
  const clips = sheet.clips.filter(({ directions }) => Object.values(directions).some((frames) => frames.length));
  return (
    clips.find(({ name, motion }) => name === animation && (!velocity || motion === now || motion === 'always')) ??
    clips.find(({ motion }) => motion === now) ??
    clips[0]
  );
}

/** The frames for a heading, and the transform from a frame's pixels to map units from the body's position. */
export function viewOf({ turning, pivot, scale }: SpriteSheet, clip: Clip | undefined, heading?: Point) {
  const { x, y } = heading ?? { x: 0, y: 1 };
  let [nearest, frames, turn]: [number, AnimationFrame[], Transform] = [-2, [], IDENTITY];
  for (const direction of DIRECTIONS) {
    const own = clip?.directions[direction.name];
    const twin =
      heading && turning === 'mirror' && DIRECTIONS.find((at) => at.x === -direction.x && at.y === direction.y);
    const found = own?.length ? own : twin ? clip?.directions[twin.name] : [];
    const [cos, sin] = [direction.x * x + direction.y * y, direction.x * y - direction.y * x];
    if (!found?.length || cos < nearest + TIE) continue;
    [nearest, frames] = [cos, found];
    turn = heading && turning === 'rotate' ? [cos, sin, -sin, cos, 0, 0] : scaling(found === own ? 1 : -1, 1);
  }
  return { frames, transform: chain(translation(-pivot.x, -pivot.y), scaling(scale, scale), turn) };
}

export function frameRect(sheet: SpriteSheet, tileId: number): PixelRect {
  const { margin, spacing, frameWidth: width, frameHeight: height } = sheet;
  const { column, row } = sheetPosition(tileId);
  return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}

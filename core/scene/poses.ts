// Which part of a sprite sheet shows, and how it is placed. The editor and games both draw by these rules.

import type { Point } from '../geometry/point.ts';
import { chain, IDENTITY, scaling, type Transform, translation } from '../geometry/transform.ts';
import { agentTypeOf } from './agent-types.ts';
import { type AnimationFrame, frameAt } from './animation.ts';
import type { PlacedObject } from './layers.ts';
import { typeOf } from './object-types/object-type.ts';
import type { SceneObject, Size } from './objects.ts';
import { figureTransform } from './placement.ts';
import type { Project } from './project.ts';
import { type Clip, DIRECTIONS, type SpriteSheet } from './sprite-sheets.ts';
import { FLIP_X, sheetPosition } from './tile.ts';
import type { PixelRect } from './tilesets.ts';

/** What a body is doing, as far as its looks go. */
export interface Pose {
  animation?: string;
  /** In seconds. */
  animationStart?: number;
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

/** The part of the image that shows at a time, with its transform as in `viewOf`, and the time when it changes. */
export function posedFrame(sheet: SpriteSheet, pose: Pose, milliseconds: number) {
  const clip = clipFor(sheet, pose);
  const { frames, transform } = viewOf(sheet, clip, pose.heading);
  const start = 1000 * (pose.animationStart ?? 0);
  const { tileId, until } = frameAt(frames, milliseconds - start, clip?.loop) ?? { tileId: 0, until: Infinity };
  return { rect: frameRect(sheet, tileId), transform, until: start + until };
}

/** Takes a sheet's pivot to the middle of an object's bottom edge. An object of another size than its type stretches it. */
export function standingOn({ object, offset }: PlacedObject, type: Size): Transform {
  const { shape } = object;
  const toMap = figureTransform(object, offset);
  if (!('width' in shape)) return toMap;
  const { width, height } = shape;
  const { anchor, tile } = shape.kind === 'prop' ? shape : { anchor: { x: 0, y: 0 }, tile: 0 };
  const stretch = (side: number, usual: number) => (side && usual ? side / usual : 1);
  return chain(
    scaling((tile & FLIP_X ? -1 : 1) * stretch(width, type.width), stretch(height, type.height)),
    translation((0.5 - anchor.x) * width, (1 - anchor.y) * height),
    toMap,
  );
}

/** The sheet that the editor draws an object with. A spawn with no picture of its own shows its NPC. */
export function sheetOfObject(
  project: Pick<Project, 'agentTypes' | 'objectTypes'>,
  object: SceneObject,
): SpriteSheet | undefined {
  const { role, shape } = object;
  const agent = role.kind === 'spawn' && shape.kind !== 'prop' ? agentTypeOf(project, role.agent) : undefined;
  return typeOf(project, object)?.spriteSheet ?? agent?.spriteSheet;
}

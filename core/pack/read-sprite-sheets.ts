import { type Clip, DIRECTIONS, MOTIONS, type SpriteSheet, TURNINGS } from '../scene/sprite-sheets.ts';
import type * as stored from './generated/schema.ts';
import { readImageRef, readList, readPoint, readSize, required } from './read-values.ts';

export function readAnimation(owner: Pick<stored.TileInfo, 'animation' | 'animationLength'>) {
  return readList(
    owner.animationLength(),
    (index) => owner.animation(index),
    (frame) => ({ tileId: frame.tileId(), milliseconds: frame.milliseconds() }),
  );
}

function readClip(clip: stored.Clip): Clip {
  const directions = readList(
    clip.viewsLength(),
    (index) => clip.views(index),
    (view) => [required(DIRECTIONS[view.direction()]).name, readAnimation(view)],
  );
  const motion = required(MOTIONS[clip.motion()]);
  return { name: clip.name(), loop: clip.loops(), motion, directions: Object.fromEntries(directions) };
}

export function readSpriteSheet(sheet: stored.SpriteSheet | null): SpriteSheet | null {
  if (!sheet) return null;
  const { width, height } = readSize(sheet.frameSize());
  return {
    image: required(readImageRef(sheet.image())),
    frameWidth: width,
    frameHeight: height,
    margin: sheet.margin(),
    spacing: sheet.spacing(),
    pivot: readPoint(sheet.pivot()),
    scale: sheet.scale(),
    turning: required(TURNINGS[sheet.turning()]),
    clips: readList(sheet.clipsLength(), (index) => sheet.clips(index), readClip),
  };
}

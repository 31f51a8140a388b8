import type { Builder, Offset } from 'flatbuffers';
import type { AnimationFrame } from '../scene/animation.ts';
import { type Clip, DIRECTIONS, MOTIONS, type SpriteSheet, TURNINGS } from '../scene/sprite-sheets.ts';
import * as stored from './generated/schema.ts';
import { writeImageRef, writeList, writePoint, writeSize, writeText } from './write-values.ts';

export function writeFrame(builder: Builder, frame: AnimationFrame): Offset {
  stored.Frame.startFrame(builder);
  stored.Frame.addMilliseconds(builder, frame.milliseconds);
  stored.Frame.addTileId(builder, frame.tileId);
  return stored.Frame.endFrame(builder);
}

function writeView(builder: Builder, view: { direction: number; frames: AnimationFrame[] }): Offset {
  const animation = writeList(builder, view.frames, writeFrame);
  stored.ClipView.startClipView(builder);
  stored.ClipView.addAnimation(builder, animation);
  stored.ClipView.addDirection(builder, view.direction);
  return stored.ClipView.endClipView(builder);
}

function writeClip(builder: Builder, clip: Clip): Offset {
  const name = writeText(builder, clip.name);
  const all = DIRECTIONS.map(({ name }, direction) => ({ direction, frames: clip.directions[name] ?? [] }));
  const drawn = all.filter(({ frames }) => frames.length);
  const views = writeList(builder, drawn, writeView);
  stored.Clip.startClip(builder);
  stored.Clip.addName(builder, name);
  stored.Clip.addViews(builder, views);
  stored.Clip.addLoops(builder, clip.loop);
  stored.Clip.addMotion(builder, MOTIONS.indexOf(clip.motion));
  return stored.Clip.endClip(builder);
}

export function writeSpriteSheet(builder: Builder, sheet: SpriteSheet | undefined): Offset {
  if (!sheet) return 0;
  const image = writeImageRef(builder, sheet.image);
  const clips = writeList(builder, sheet.clips, writeClip);
  stored.SpriteSheet.startSpriteSheet(builder);
  stored.SpriteSheet.addFrameSize(builder, writeSize(builder, { width: sheet.frameWidth, height: sheet.frameHeight }));
  stored.SpriteSheet.addPivot(builder, writePoint(builder, sheet.pivot));
  stored.SpriteSheet.addMargin(builder, sheet.margin);
  stored.SpriteSheet.addSpacing(builder, sheet.spacing);
  stored.SpriteSheet.addScale(builder, sheet.scale);
  stored.SpriteSheet.addImage(builder, image);
  stored.SpriteSheet.addClips(builder, clips);
  stored.SpriteSheet.addTurning(builder, TURNINGS.indexOf(sheet.turning));
  return stored.SpriteSheet.endSpriteSheet(builder);
}

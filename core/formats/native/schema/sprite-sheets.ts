import * as z from 'zod';
import type { Point } from '../../../geometry/point.ts';
import { type Clip, DIRECTIONS, MOTIONS, type SpriteSheet, TURNINGS } from '../../../scene/sprite-sheets.ts';
import { coordinate, fields, flag, list, record, tileSize, usually } from './fields.ts';
import { position } from './objects.ts';
import { animationFrames, imageRef } from './tilesets.ts';

const frames = animationFrames.meta({ id: 'Frames' });

const clip = fields<Clip>({
  name: z.string(),
  loop: flag(true),
  motion: usually(z.enum(MOTIONS), 'always'),
  directions: record(Object.fromEntries(DIRECTIONS.map(({ name }) => [name, frames.optional()]))),
});

export const spriteSheet = fields<SpriteSheet>({
  image: imageRef,
  frameWidth: tileSize,
  frameHeight: tileSize,
  margin: usually(coordinate.min(0), 0),
  spacing: usually(coordinate.min(0), 0),
  pivot: fields<Point>(position),
  scale: usually(z.number().positive(), 1),
  turning: usually(z.enum(TURNINGS), 'mirror'),
  clips: list(clip),
}).meta({ id: 'SpriteSheet' });

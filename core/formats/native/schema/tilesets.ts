import * as z from 'zod';
import type { AnimationFrame } from '../../../scene/animation.ts';
import type { SourceLink } from '../../../scene/source-link.ts';
import type { ImageRef, PixelRect, Terrain, TerrainSet, TileInfo, Tileset } from '../../../scene/tilesets.ts';
import { tilesetId, valueInfo } from './auto-tiles.ts';
import { byNumber, color, coordinate, fields, flag, id, list, text, usually, wholeKey } from './fields.ts';
import { offset, position, sceneObject, size } from './objects.ts';
import { annotated } from './properties.ts';

export const imageRef = fields<ImageRef>({ path: z.string(), ...size, transparentColor: color.optional() }).meta({
  id: 'ImageRef',
});

export const sourceLink = fields<SourceLink>({ path: z.string(), part: z.string().optional() });

export const animationFrames = z.array(fields<AnimationFrame>({ tileId: id, milliseconds: z.number().min(0) }));

const tileInfo = fields<TileInfo>({
  className: text,
  solid: flag(false),
  area: id.optional(),
  weight: z.number().min(0).optional(),
  image: imageRef.optional(),
  imageRect: fields<PixelRect>({ ...position, ...size }).optional(),
  shapes: list(sceneObject),
  animation: animationFrames.optional(),
  foot: coordinate.min(0).optional(),
  ...annotated,
});

const terrainSet = fields<TerrainSet>({
  name: z.string(),
  kind: z.enum(['corner', 'edge', 'mixed']),
  terrains: list(fields<Terrain>({ name: z.string(), color, ...annotated })),
  tiles: byNumber(z.array(id).length(8)),
  ...annotated,
});

export const tileset = fields<Tileset>({
  id: tilesetId,
  name: z.string(),
  tileWidth: coordinate.min(0),
  tileHeight: coordinate.min(0),
  image: usually(imageRef.nullable(), null),
  margin: usually(coordinate.min(0), 0),
  spacing: usually(coordinate.min(0), 0),
  drawOffset: offset,
  fitToCell: z.enum(['stretch', 'contain']).optional(),
  tiles: byNumber(tileInfo),
  terrainSets: list(terrainSet),
  values: z.record(wholeKey, valueInfo).optional(),
  source: sourceLink.optional(),
  ...annotated,
});

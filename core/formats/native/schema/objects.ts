import * as z from 'zod';
import type { Point } from '../../../geometry/point.ts';
import type { SceneObject, Shape, Size } from '../../../scene/objects.ts';
import { coordinate, type Fields, fields, flag, id, text, usually, variants } from './fields.ts';
import { annotated } from './properties.ts';
import { role } from './roles.ts';
import { tile } from './tiles.ts';

export const position: Fields<Point> = { x: coordinate, y: coordinate };
export const size: Fields<Size> = { width: coordinate, height: coordinate };
export const point = fields<Point>(position).meta({ id: 'Point' });
export const offset = usually(point, { x: 0, y: 0 });

const shape = variants<Shape>('kind', {
  point: {},
  rectangle: size,
  ellipse: size,
  capsule: size,
  polygon: { points: z.array(point) },
  polyline: { points: z.array(point) },
  text: { ...size, text },
  prop: { ...size, tile, anchor: point },
});

export const sceneObject = fields<SceneObject>({
  id,
  name: text,
  className: text,
  role: usually(role, { kind: 'none' }),
  ...position,
  rotation: usually(z.number(), 0),
  shape,
  visible: flag(true),
  ...annotated,
}).meta({ id: 'SceneObject' });

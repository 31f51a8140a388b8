import * as z from 'zod';
import type { Point } from '../../../geometry/point.ts';
import type { TypedValue } from '../../../scene/object-types/values.ts';
import type { SceneObject, Shape, Size } from '../../../scene/objects.ts';
import { coordinate, type Fields, fields, flag, id, reference, text, usually, variants, wholeKey } from './fields.ts';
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

const singleValue = z.union([
  z.boolean(),
  z.number(),
  z.string(),
  z.strictObject({ enumValue: id }),
  z.strictObject({ x: coordinate, y: coordinate }),
  z.strictObject({ object: id, scene: reference.optional() }),
]);

export const typedValue: z.ZodType<TypedValue> = z
  .union([singleValue, z.array(singleValue), z.null()])
  .meta({ id: 'TypedValue' });

export const sceneObject = fields<SceneObject>({
  id,
  name: text,
  className: text,
  type: id.optional(),
  role: usually(role, { kind: 'none' }),
  ...position,
  rotation: usually(z.number(), 0),
  shape,
  visible: flag(true),
  values: z.record(wholeKey, typedValue).optional(),
  ...annotated,
}).meta({ id: 'SceneObject' });

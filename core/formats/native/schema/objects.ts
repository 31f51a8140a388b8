import * as z from 'zod';
import type { Point } from '../../../geometry/point.ts';
import type { Crossing, Role, SceneObject, Shape, Size, WaypointEdge } from '../../../scene/objects.ts';
import { coordinate, type Fields, fields, flag, id, list, text, usually, variants } from './fields.ts';
import { annotated } from './properties.ts';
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

const crossing: Fields<Crossing> = {
  oneWay: flag(false),
  requires: text,
  cost: usually(z.number().min(0).nullable(), null),
  enabled: flag(true),
};

const surfaceOrAny = usually(id.nullable(), null);

const role = variants<Role>('kind', {
  none: {},
  collider: {},
  area: { area: id, overpass: flag(false) },
  link: { fromSurface: surfaceOrAny, toSurface: surfaceOrAny, ...crossing },
  border: { fromArea: id, toArea: id, spacing: z.number().positive(), ...crossing },
  door: { open: flag(false), key: text },
  teleport: { scene: text, target: text },
  trap: {
    value: z.string().optional(),
    damage: z.number().min(0).optional(),
    status: z.string().optional(),
    holdSeconds: z.number().min(0).optional(),
    once: z.boolean().optional(),
  },
  item: { tags: list(z.string()) },
  spawn: {
    agent: text,
    behaviour: z.string().optional(),
    unit: z.string().optional(),
    unitRole: z.string().optional(),
    faction: z.string().optional(),
    keys: z.array(z.string()).optional(),
    statuses: z.array(z.string()).optional(),
  },
  waypoint: {
    edges: list(fields<WaypointEdge>({ to: id, oneWay: flag(false), requires: text })),
    activities: list(z.string()),
  },
  route: { agent: text, expect: z.enum(['reachable', 'unreachable']) },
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

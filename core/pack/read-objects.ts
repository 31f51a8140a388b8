import type { Point } from '../geometry/point.ts';
import type { SceneObject, Shape } from '../scene/objects.ts';
import { finite } from './checked-buffer.ts';
import { SHAPE_KINDS } from './enums.ts';
import type * as stored from './generated/schema.ts';
import { readTypeAndValues } from './read-object-types.ts';
import { readPoint, readProperties, required } from './read-values.ts';
import { readRole, type TargetListener } from './roles.ts';

function readPoints(shape: stored.Shape): Point[] {
  const numbers = shape.pointsArray() ?? [];
  const points: Point[] = [];
  for (let i = 0; i + 1 < numbers.length; i += 2) points.push({ x: finite(numbers[i]), y: finite(numbers[i + 1]) });
  return points;
}

function readShape(shape: stored.Shape): Shape {
  const kind = required(SHAPE_KINDS.at(shape.kind()));
  const size = { width: shape.width(), height: shape.height() };
  switch (kind) {
    case 'point':
      return { kind };
    case 'rectangle':
    case 'ellipse':
    case 'capsule':
      return { kind, ...size };
    case 'polygon':
    case 'polyline':
      return { kind, points: readPoints(shape) };
    case 'text':
      return { kind, text: shape.text(), ...size };
    case 'prop':
      return { kind, tile: shape.tile(), anchor: readPoint(shape.anchor()), ...size };
  }
}

export function readObject(object: stored.MapObject, onTarget?: TargetListener): SceneObject {
  return {
    id: object.id(),
    name: object.name(),
    className: object.className(),
    visible: object.visible(),
    x: object.x(),
    y: object.y(),
    rotation: object.rotation(),
    shape: readShape(required(object.shape())),
    role: readRole(required(object.role()), onTarget),
    properties: readProperties(object),
    ...readTypeAndValues(object),
  };
}

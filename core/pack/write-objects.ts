import type { Builder, Offset } from 'flatbuffers';
import type { Point } from '../geometry/point.ts';
import type { SceneObject, Shape } from '../scene/objects.ts';
import { SHAPE_KINDS } from './enums.ts';
import * as stored from './generated/schema.ts';
import { type SpellRole, writeRole } from './roles.ts';
import { writeOwnValues } from './write-object-types.ts';
import { writePoint, writeProperties, writeText } from './write-values.ts';

function writePoints(builder: Builder, points: readonly Point[]): Offset {
  builder.startVector(8, 2 * points.length, 8);
  for (const point of points.toReversed()) writePoint(builder, point);
  return builder.endVector();
}

function writeShape(builder: Builder, shape: Shape): Offset {
  const points = 'points' in shape ? writePoints(builder, shape.points) : 0;
  const text = shape.kind === 'text' ? writeText(builder, shape.text) : 0;
  stored.Shape.startShape(builder);
  if ('width' in shape) {
    stored.Shape.addWidth(builder, shape.width);
    stored.Shape.addHeight(builder, shape.height);
  }
  if (shape.kind === 'prop') {
    stored.Shape.addAnchor(builder, writePoint(builder, shape.anchor));
    stored.Shape.addTile(builder, shape.tile);
  }
  stored.Shape.addPoints(builder, points);
  stored.Shape.addText(builder, text);
  stored.Shape.addKind(builder, SHAPE_KINDS.indexOf(shape.kind));
  return stored.Shape.endShape(builder);
}

export function writeObject(builder: Builder, object: SceneObject, spell: SpellRole): Offset {
  const name = writeText(builder, object.name);
  const className = writeText(builder, object.className);
  const shape = writeShape(builder, object.shape);
  const role = writeRole(builder, object.role, spell(object));
  const properties = writeProperties(builder, object.properties);
  const values = writeOwnValues(builder, object);
  stored.MapObject.startMapObject(builder);
  stored.MapObject.addX(builder, object.x);
  stored.MapObject.addY(builder, object.y);
  stored.MapObject.addRotation(builder, object.rotation);
  stored.MapObject.addId(builder, object.id);
  stored.MapObject.addName(builder, name);
  stored.MapObject.addClassName(builder, className);
  stored.MapObject.addShape(builder, shape);
  stored.MapObject.addRole(builder, role);
  stored.MapObject.addProperties(builder, properties);
  stored.MapObject.addObjectType(builder, object.type ?? 0);
  stored.MapObject.addValues(builder, values);
  stored.MapObject.addVisible(builder, object.visible);
  return stored.MapObject.endMapObject(builder);
}

import type { Builder, Offset } from 'flatbuffers';
import type { Point } from '../../geometry/point.ts';
import type { Role, SceneObject, Shape } from '../../scene/objects.ts';
import { ROLE_KINDS, SHAPE_KINDS } from './enums.ts';
import * as stored from './generated/schema.ts';
import { writePoint, writeProperties, writeText, writeTexts } from './write-values.ts';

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

function addRoleScalars(builder: Builder, role: Role): void {
  if (role.kind === 'link' || role.kind === 'border') {
    if (role.cost !== null) stored.Role.addCost(builder, role.cost);
    stored.Role.addOneWay(builder, role.oneWay);
    stored.Role.addEnabled(builder, role.enabled);
  }
  if (role.kind === 'link') {
    stored.Role.addFromSurface(builder, role.fromSurface ?? 0);
    stored.Role.addToSurface(builder, role.toSurface ?? 0);
  }
  if (role.kind === 'border') {
    stored.Role.addSpacing(builder, role.spacing);
    stored.Role.addFromArea(builder, role.fromArea);
    stored.Role.addToArea(builder, role.toArea);
  }
  if (role.kind === 'area') {
    stored.Role.addArea(builder, role.area);
    stored.Role.addOverpass(builder, role.overpass);
  }
  if (role.kind === 'door') stored.Role.addOpen(builder, role.open);
  if (role.kind === 'route') stored.Role.addReachable(builder, role.expect === 'reachable');
  stored.Role.addKind(builder, ROLE_KINDS.indexOf(role.kind));
}

function writeRole(builder: Builder, role: Role): Offset {
  const required = 'requires' in role ? role.requires : '';
  const key = writeText(builder, role.kind === 'door' ? role.key : required);
  const scene = role.kind === 'teleport' ? writeText(builder, role.scene) : 0;
  const target = role.kind === 'teleport' ? writeText(builder, role.target) : 0;
  const tags = role.kind === 'item' ? writeTexts(builder, role.tags) : 0;
  const agent = 'agent' in role ? writeText(builder, role.agent) : 0;
  stored.Role.startRole(builder);
  stored.Role.addKey(builder, key);
  stored.Role.addScene(builder, scene);
  stored.Role.addTarget(builder, target);
  stored.Role.addTags(builder, tags);
  stored.Role.addAgent(builder, agent);
  addRoleScalars(builder, role);
  return stored.Role.endRole(builder);
}

export function writeObject(builder: Builder, object: SceneObject): Offset {
  const name = writeText(builder, object.name);
  const className = writeText(builder, object.className);
  const shape = writeShape(builder, object.shape);
  const role = writeRole(builder, object.role);
  const properties = writeProperties(builder, object.properties);
  stored.SceneObject.startSceneObject(builder);
  stored.SceneObject.addX(builder, object.x);
  stored.SceneObject.addY(builder, object.y);
  stored.SceneObject.addRotation(builder, object.rotation);
  stored.SceneObject.addId(builder, object.id);
  stored.SceneObject.addName(builder, name);
  stored.SceneObject.addClassName(builder, className);
  stored.SceneObject.addShape(builder, shape);
  stored.SceneObject.addRole(builder, role);
  stored.SceneObject.addProperties(builder, properties);
  stored.SceneObject.addVisible(builder, object.visible);
  return stored.SceneObject.endSceneObject(builder);
}

import type { Builder, Offset } from 'flatbuffers';
import type { Point } from '../geometry/point.ts';
import type { Role, SceneObject, Shape, SpawnDetails, TrapEffect, WaypointEdge } from '../scene/objects.ts';
import { ROLE_KINDS, SHAPE_KINDS } from './enums.ts';
import * as stored from './generated/schema.ts';
import { writeList, writePoint, writeProperties, writeText, writeTexts } from './write-values.ts';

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
    stored.Role.addCost(builder, role.cost ?? 0);
    stored.Role.addHasCost(builder, role.cost !== null);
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

function writeEdge(builder: Builder, { to, oneWay, requires }: WaypointEdge): Offset {
  return stored.WaypointEdge.createWaypointEdge(builder, to, oneWay, writeText(builder, requires));
}

/** Writes what must come before the role's table. Returns a function that adds the fields to it. */
function prepareNpcFields(builder: Builder, role: Role): () => void {
  const spawn: SpawnDetails = role.kind === 'spawn' ? role : {};
  const trap: TrapEffect = role.kind === 'trap' ? role : {};
  const names = [spawn.behaviour, spawn.unit, spawn.unitRole, spawn.faction, trap.value, trap.status];
  const [behaviour, unit, unitRole, faction, value, status] = names.map((name) => writeText(builder, name));
  const keys = writeTexts(builder, spawn.keys ?? []);
  const statuses = writeTexts(builder, spawn.statuses ?? []);
  const edges = writeList(builder, role.kind === 'waypoint' ? role.edges : [], writeEdge);
  return () => {
    stored.Role.addDamage(builder, trap.damage ?? 0);
    stored.Role.addHoldSeconds(builder, trap.holdSeconds ?? 0);
    stored.Role.addBehaviour(builder, behaviour);
    stored.Role.addUnit(builder, unit);
    stored.Role.addUnitRole(builder, unitRole);
    stored.Role.addFaction(builder, faction);
    stored.Role.addKeys(builder, keys);
    stored.Role.addStatuses(builder, statuses);
    stored.Role.addValue(builder, value);
    stored.Role.addStatus(builder, status);
    stored.Role.addEdges(builder, edges);
    stored.Role.addOnce(builder, trap.once ?? false);
  };
}

function writeRole(builder: Builder, role: Role): Offset {
  const required = 'requires' in role ? role.requires : '';
  const key = writeText(builder, role.kind === 'door' ? role.key : required);
  const scene = role.kind === 'teleport' ? writeText(builder, role.scene) : 0;
  const target = role.kind === 'teleport' ? writeText(builder, role.target) : 0;
  const activities = role.kind === 'waypoint' ? role.activities : [];
  const tags = writeTexts(builder, role.kind === 'item' ? role.tags : activities);
  const agent = 'agent' in role ? writeText(builder, role.agent) : 0;
  const addNpcFields = prepareNpcFields(builder, role);
  stored.Role.startRole(builder);
  addNpcFields();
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
  stored.MapObject.addVisible(builder, object.visible);
  return stored.MapObject.endMapObject(builder);
}

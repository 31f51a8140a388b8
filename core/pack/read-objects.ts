import type { Point } from '../geometry/point.ts';
import type { Crossing, Role, SceneObject, Shape, SpawnDetails } from '../scene/objects.ts';
import { finite } from './checked-buffer.ts';
import { ROLE_KINDS, SHAPE_KINDS } from './enums.ts';
import type * as stored from './generated/schema.ts';
import { optional, readList, readPoint, readProperties, required } from './read-values.ts';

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

function readCrossing(role: stored.Role): Crossing {
  const cost = role.hasCost() ? role.cost() : null;
  return { oneWay: role.oneWay(), requires: role.key(), cost, enabled: role.enabled() };
}

function readSpawnDetails(role: stored.Role): SpawnDetails {
  const keys = readList(role.keysLength(), (index) => role.keys(index), String);
  const statuses = readList(role.statusesLength(), (index) => role.statuses(index), String);
  return {
    ...optional('behaviour', role.behaviour()),
    ...optional('unit', role.unit()),
    ...optional('unitRole', role.unitRole()),
    ...optional('faction', role.faction()),
    ...optional('keys', keys.length ? keys : null),
    ...optional('statuses', statuses.length ? statuses : null),
  };
}

function readRole(role: stored.Role): Role {
  const kind = required(ROLE_KINDS.at(role.kind()));
  switch (kind) {
    case 'none':
    case 'collider':
      return { kind };
    case 'trap':
      return {
        kind,
        ...optional('value', role.value()),
        ...optional('damage', role.damage()),
        ...optional('status', role.status()),
        ...optional('holdSeconds', role.holdSeconds()),
        ...optional('once', role.once()),
      };
    case 'area':
      return { kind, area: role.area(), overpass: role.overpass() };
    case 'link':
      return {
        kind,
        fromSurface: role.fromSurface() || null,
        toSurface: role.toSurface() || null,
        ...readCrossing(role),
      };
    case 'border':
      return { kind, fromArea: role.fromArea(), toArea: role.toArea(), spacing: role.spacing(), ...readCrossing(role) };
    case 'door':
      return { kind, open: role.open(), key: role.key() };
    case 'teleport':
      return { kind, scene: role.scene(), target: role.target() };
    case 'item':
      return { kind, tags: readList(role.tagsLength(), (index) => role.tags(index), String) };
    case 'spawn':
      return { kind, agent: role.agent(), ...readSpawnDetails(role) };
    case 'waypoint':
      return {
        kind,
        edges: readList(
          role.edgesLength(),
          (index) => role.edges(index),
          (edge) => ({ to: edge.to(), oneWay: edge.oneWay(), requires: edge.key() }),
        ),
        activities: readList(role.tagsLength(), (index) => role.tags(index), String),
      };
    case 'route':
      return { kind, agent: role.agent(), expect: role.reachable() ? 'reachable' : 'unreachable' };
  }
}

export function readObject(object: stored.MapObject): SceneObject {
  return {
    id: object.id(),
    name: object.name(),
    className: object.className(),
    visible: object.visible(),
    x: object.x(),
    y: object.y(),
    rotation: object.rotation(),
    shape: readShape(required(object.shape())),
    role: readRole(required(object.role())),
    properties: readProperties(object),
  };
}

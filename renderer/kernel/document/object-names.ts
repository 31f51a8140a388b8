import type { Role, SceneObject, Shape } from '../../../core/scene/objects.ts';

export const SHAPE_TITLES: Record<Shape['kind'], string> = {
  point: 'Point',
  rectangle: 'Rectangle',
  ellipse: 'Ellipse',
  capsule: 'Capsule',
  polygon: 'Polygon',
  polyline: 'Polyline',
  text: 'Text',
  prop: 'Prop',
};

export const ROLE_TITLES: Record<Role['kind'], string> = {
  none: 'None',
  collider: 'Collider',
  area: 'Area',
  link: 'Link',
  border: 'Border links',
  door: 'Door',
  teleport: 'Teleport',
  trap: 'Trap',
  item: 'Item',
  spawn: 'Spawn',
  waypoint: 'Waypoint',
  route: 'Route check',
};

/** What an object is: its role, or its shape if it has no role. */
export function objectKind({ role, shape }: SceneObject): string {
  return role.kind === 'none' ? SHAPE_TITLES[shape.kind] : ROLE_TITLES[role.kind];
}

/** What lists call an object, which need not have a name. */
export function objectTitle(object: SceneObject): string {
  return object.name || `${objectKind(object)} ${object.id}`;
}

import { shortId } from '../../../core/scene/ids.ts';
import { KINDS } from '../../../core/scene/kinds/kinds.ts';
import type { SceneObject, Shape } from '../../../core/scene/objects.ts';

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

/** What an object is: its type if that is given, or its role, or its shape if it has no role. */
export function objectKind({ role, shape }: SceneObject, type?: { name: string }): string {
  if (type) return type.name;
  return role.kind === 'none' ? SHAPE_TITLES[shape.kind] : KINDS[role.kind].label;
}

/** What lists call an object, which need not have a name. */
export function objectTitle(object: SceneObject): string {
  return object.name || `${objectKind(object)} ${shortId(object.id)}`;
}

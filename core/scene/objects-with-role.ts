import type { Point } from '../geometry/point.ts';
import { layersOfKind } from './layers.ts';
import type { Role, SceneObject } from './objects.ts';
import type { Scene } from './project.ts';

export type ObjectWithRole<Kind extends Role['kind']> = SceneObject & { role: Extract<Role, { kind: Kind }> };

/** Kept by layer, since a scene may have very many objects and an edit leaves most layers alone. */
const known = new WeakMap<SceneObject[], Map<Role['kind'], SceneObject[]>>();

function sifted(objects: SceneObject[], kind: Role['kind']): SceneObject[] {
  const byKind = known.get(objects) ?? new Map<Role['kind'], SceneObject[]>();
  const found = byKind.get(kind) ?? objects.filter(({ role }) => role.kind === kind);
  known.set(objects, byKind.set(kind, found));
  return found;
}

/** `visible` tells whether both the object and its layer are shown. */
export function objectsWithRole<Kind extends Role['kind']>(
  { layers }: Scene,
  kind: Kind,
): { object: ObjectWithRole<Kind>; offset: Point; visible: boolean }[] {
  const hasRole = (object: SceneObject): object is ObjectWithRole<Kind> => object.role.kind === kind;
  return layersOfKind(layers, 'objects').flatMap(({ layer, offset, visible }) =>
    sifted(layer.objects, kind)
      .filter(hasRole)
      .map((object) => ({ object, offset, visible: visible && object.visible })),
  );
}

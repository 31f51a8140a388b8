import type { SceneObject } from '../objects.ts';
import type { Project, Scene } from '../project.ts';
import { withReferences } from './object-references.ts';
import { nextObjectId, objectNamer } from './objects.ts';

/** A copy may have waited on the clipboard while its area types or surfaces were removed. */
function withKnownTypes(object: SceneObject, { areaTypes, surfaces }: Project, { defaultArea }: Scene): SceneObject {
  const area = (id: number) => (areaTypes.some((each) => each.id === id) ? id : defaultArea);
  const surface = (id: number | null) => (surfaces.some((each) => each.id === id) ? id : null);
  const { role } = object;
  if (role.kind === 'area') return { ...object, role: { ...role, area: area(role.area) } };
  if (role.kind === 'border') {
    return { ...object, role: { ...role, fromArea: area(role.fromArea), toArea: area(role.toArea) } };
  }
  if (role.kind !== 'link') return object;
  return { ...object, role: { ...role, fromSurface: surface(role.fromSurface), toSurface: surface(role.toSurface) } };
}

/**
 * Copies that are fit to be added to the scene, with ids and names of their own. References among the originals
 * lead to the copies. Those to other objects are kept only if the originals come from this scene.
 */
export function copiesFor(project: Project, scene: Scene, originals: readonly SceneObject[], fromHere: boolean) {
  const firstId = nextObjectId(scene);
  const ids = new Map(originals.map(({ id }, index) => [id, firstId + index]));
  const freeName = objectNamer(scene);
  const follow = (id: number) => ids.get(id) ?? (fromHere && id < firstId ? id : null);
  return originals.map((original, index): SceneObject => {
    const copy = withKnownTypes(withReferences(original, follow), project, scene);
    return { ...copy, id: firstId + index, name: freeName(copy.name) };
  });
}

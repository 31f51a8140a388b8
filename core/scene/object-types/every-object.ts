import { layersOfKind, mapLayers } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import { mapBases, mapPieces, piecesOf } from '../pieces/piece.ts';
import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { type ObjectType, objectTypesOf } from './object-type.ts';
import type { TypeField } from './type-field.ts';

export function mapSceneObjects(scene: Scene, change: (object: SceneObject) => SceneObject): Scene {
  const layers = mapLayers(scene.layers, (layer) =>
    layer.kind === 'objects' ? withFields(layer, { objects: mapShared(layer.objects, change) }) : layer,
  );
  return withFields(scene, { layers });
}

/**
 * Changes each object that has a type: in scenes, prefabs and stamps. `isCopy` is true in the copies of prefabs that a
 * scene keeps for its instances.
 */
export function mapTypedObjects(
  project: Project,
  change: (object: SceneObject, isCopy: boolean) => SceneObject,
): Project {
  if (!project.objectTypes) return project;
  const inObjects = (scene: Scene, isCopy: boolean) =>
    mapSceneObjects(scene, (object) => (object.type === undefined ? object : change(object, isCopy)));
  const inScene = (scene: Scene) => mapBases(inObjects(scene, false), (base) => inObjects(base, true));
  return mapPieces(withFields(project, { scenes: mapShared(project.scenes, inScene) }), inScene);
}

/** Of all scenes, prefabs and stamps. */
export function typedObjectsOf(project: Project): SceneObject[] {
  if (!project.objectTypes) return [];
  return [...project.scenes, ...piecesOf(project)]
    .flatMap(({ layers }) => layersOfKind(layers, 'objects'))
    .flatMap(({ layer }) => layer.objects.filter(({ type }) => type !== undefined));
}

/** The fields that some object has emptied, although they have a default. */
export function emptiedFields(project: Project): { type: ObjectType; field: TypeField }[] {
  const objects = typedObjectsOf(project).filter(({ values }) => values && Object.values(values).includes(null));
  return objectTypesOf(project).flatMap((type) =>
    type.fields
      .filter(({ id }) => objects.some((object) => object.type === type.id && object.values?.[id] === null))
      .map((field) => ({ type, field })),
  );
}

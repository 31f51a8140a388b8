// Tiled shows ids to its users and counts on from the highest, so an export replaces Polku's long ids by small ones.
import { isNewId, nextSmallId } from '../../../scene/ids.ts';
import { flattenLayers, mapLayers, placedObjects } from '../../../scene/layers.ts';
import type { Project, Scene } from '../../../scene/project.ts';
import { findReferred } from '../../../scene/references/reference.ts';
import { mapReferences } from '../../../scene/references/walk.ts';
import { mapShared, withFields } from '../../../scene/sharing.ts';
import { unusedFields } from '../foreign.ts';

/** An id that came from Tiled stays. `next` is the first that the source had not given out. */
export function idShortener(elements: readonly { id: number }[], next?: unknown): (id: number) => number {
  let free = Math.max(Number(next) || 0, nextSmallId(elements));
  const given = new Map<number, number>();
  const shorten = (id: number) => {
    if (isNewId(id) && !given.has(id)) given.set(id, free++);
    return given.get(id) ?? id;
  };
  for (const { id } of elements) shorten(id);
  return shorten;
}

function withOwnIds(scene: Scene, objectId: (id: number) => number): Scene {
  const all = flattenLayers(scene.layers).map(({ layer }) => layer);
  const layerId = idShortener(all, unusedFields(scene).nextlayerid);
  const layers = mapLayers(scene.layers, (old) => {
    const layer = withFields(old, { id: layerId(old.id) });
    if (layer.kind !== 'objects') return layer;
    return withFields(layer, {
      objects: mapShared(layer.objects, (each) => withFields(each, { id: objectId(each.id) })),
    });
  });
  return withFields(scene, { layers });
}

export function withSmallIds(project: Project): Project {
  const scenes = project.scenes.map((scene) => {
    const objects = placedObjects(scene.layers).map(({ object }) => object);
    return { id: scene.id, name: scene.name, shorten: idShortener(objects, unusedFields(scene).nextobjectid) };
  });
  const referring = mapReferences(project, {
    object: ({ scene, object }) => ({
      scene,
      object: typeof object === 'number' ? (findReferred(scenes, scene)?.shorten(object) ?? object) : object,
    }),
  });
  return { ...referring, scenes: referring.scenes.map((scene, index) => withOwnIds(scene, scenes[index].shorten)) };
}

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

/** By scene id, one past the highest small id that anything refers to, even if that object was deleted. */
function idsPastReferences(project: Project): Map<number | undefined, number> {
  const next = new Map<number | undefined, number>();
  mapReferences(project, {
    object(reference) {
      const [scene, id] = [findReferred(project.scenes, reference.scene)?.id, reference.object];
      if (typeof id === 'number' && !isNewId(id)) next.set(scene, Math.max(next.get(scene) ?? 0, id + 1));
      return reference;
    },
  });
  return next;
}

/** Notes the next free id, so that Tiled does not give a dead one to a new object either. */
function withNextObjectId(scene: Scene, next: number): Scene {
  const isPast = next <= Math.max(Number(unusedFields(scene).nextobjectid) || 0, nextSmallId(objectsOf(scene)));
  return isPast
    ? scene
    : { ...scene, foreign: { ...scene.foreign, tiled: { ...unusedFields(scene), nextobjectid: next } } };
}

const objectsOf = ({ layers }: Scene) => placedObjects(layers).map(({ object }) => object);

export function withSmallIds(project: Project): Project {
  const pastReferences = idsPastReferences(project);
  const scenes = project.scenes.map((scene) => {
    const next = Math.max(Number(unusedFields(scene).nextobjectid) || 0, pastReferences.get(scene.id) ?? 0);
    return { id: scene.id, name: scene.name, shorten: idShortener(objectsOf(scene), next) };
  });
  const referring = mapReferences(project, {
    object: ({ scene, object }) => ({
      scene,
      object: typeof object === 'number' ? (findReferred(scenes, scene)?.shorten(object) ?? object) : object,
    }),
  });
  const shortened = {
    ...referring,
    scenes: referring.scenes.map((scene, index) => withOwnIds(scene, scenes[index].shorten)),
  };
  const next = idsPastReferences(shortened);
  return { ...shortened, scenes: shortened.scenes.map((scene) => withNextObjectId(scene, next.get(scene.id) ?? 0)) };
}

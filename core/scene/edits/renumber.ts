// Gives elements other ids, so that two documents agree on them. Each map gives the new id for an old one.

import { followLayers, ruleSetsWithTilesetIds } from '../auto-tiles/references.ts';
import { valuesOf } from '../kinds/kinds.ts';
import { type Layer, mapLayers } from '../layers.ts';
import { withElements } from '../merge/element-lists.ts';
import { mapPictures } from '../object-types/pictures.ts';
import type { PrefabInstance } from '../pieces/instance.ts';
import { mapPieces } from '../pieces/piece.ts';
import type { Project, Scene } from '../project.ts';
import { elementsOf } from '../references/elements.ts';
import type { ElementKind, Named, Reference } from '../references/reference.ts';
import type { Holder, Visitor } from '../references/visitor.ts';
import { mapScene, mapSettings } from '../references/walk.ts';
import { mapShared, withFields } from '../sharing.ts';
import { tileMover, withTilesetIds } from './tileset-ids.ts';

export type IdMap = ReadonlyMap<Reference, number>;

export function renumbered<T extends Named>(element: T, ids: IdMap): T {
  const id = ids.get(element.id) ?? element.id;
  return id === element.id ? element : { ...element, id };
}

export function changesAnyId(ids: IdMap): boolean {
  return [...ids].some(([from, to]) => from !== to);
}

/** The walker shows such a field as a scene first. To follow it twice would lead 1 to 3 where 1 is now 2, and 2 is 3. */
function namesItsScene(holder: Holder): boolean {
  if (holder.kind === 'object' && holder.value) return holder.value.scene !== undefined;
  if (holder.kind !== 'object' || holder.field?.type !== 'object' || !holder.field.sceneField) return false;
  return valuesOf(holder.object.role)[holder.field.sceneField] !== '';
}

/** Leads references to renumbered elements of one kind to their new ids. */
export function followIds(kind: ElementKind, ids: IdMap): Visitor {
  const follow = (reference: Reference) => ids.get(reference) ?? reference;
  if (kind !== 'scene') return { [kind]: follow };
  return {
    scene: follow,
    object: (address, holder) => (namesItsScene(holder) ? address : { ...address, scene: follow(address.scene) }),
  };
}

/** References follow. */
export function withElementIds(project: Project, kind: ElementKind, ids: IdMap): Project {
  if (!changesAnyId(ids)) return project;
  const visitor = followIds(kind, ids);
  const followed = withFields(mapSettings(project, visitor), {
    scenes: mapShared(project.scenes, (scene) =>
      mapScene(scene, visitor, kind === 'scene' ? ids.get(scene.id) : undefined),
    ),
    replacements: project.replacements?.map((each) =>
      each.kind === kind ? { ...each, by: ids.get(each.by) ?? each.by } : each,
    ),
  });
  // `mapScene` has already given each scene its id.
  if (kind === 'scene') return followed;
  const elements = elementsOf(followed, kind).map((element) => renumbered(element, ids));
  return withElements(followed, kind, elements);
}

/** Tiles and props follow. */
export function withTilesetsRenumbered(project: Project, ids: ReadonlyMap<number, number>): Project {
  const withPieces = mapPieces(project, (piece) => withTilesetIds(piece, ids));
  return withFields(mapPictures(withPieces, tileMover(ids)), {
    tilesets: mapShared(project.tilesets, (tileset) => renumbered(tileset, ids)),
    tileRuleSets: ruleSetsWithTilesetIds(project.tileRuleSets, ids),
    scenes: mapShared(project.scenes, (scene) => withTilesetIds(scene, ids)),
  });
}

export function withLayerIds(scene: Scene, ids: IdMap): Scene {
  const inInstance = (instance: PrefabInstance) =>
    withFields(instance, {
      layers: mapShared(instance.layers, (layer) => withFields(layer, { on: ids.get(layer.on) ?? layer.on })),
    });
  return withFields(scene, {
    layers: mapLayers(scene.layers, (layer) => followLayers(renumbered(layer, ids), ids)),
    instances: scene.instances && mapShared(scene.instances, inInstance),
  });
}

/** References do not follow, since other scenes may hold them. */
export function withObjectIds(scene: Scene, ids: IdMap): Scene {
  const inLayer = (layer: Layer) =>
    layer.kind === 'objects'
      ? withFields(layer, { objects: mapShared(layer.objects, (object) => renumbered(object, ids)) })
      : layer;
  const inInstance = (instance: PrefabInstance) => {
    const members = Object.entries(instance.objects);
    // An imported template's instance has the id of its one object.
    const own = members.some(([, id]) => id === instance.id) ? ids.get(instance.id) : undefined;
    const objects = withFields(
      instance.objects,
      Object.fromEntries(members.map(([key, id]) => [key, ids.get(id) ?? id])),
    );
    return withFields(instance, { id: own ?? instance.id, objects });
  };
  return withFields(scene, {
    layers: mapLayers(scene.layers, inLayer),
    instances: scene.instances && mapShared(scene.instances, inInstance),
  });
}

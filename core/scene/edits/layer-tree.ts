// Rearranging a scene's layers. Whatever group a layer moves to, it stays where it is on the map.

import { InputError } from '../../errors.ts';
import type { Point } from '../../geometry/point.ts';
import { followLayers } from '../auto-tiles/references.ts';
import { newGroupLayer } from '../defaults.ts';
import { flattenLayers, type GroupLayer, type Layer, mapLayers, type PlacedLayer, placedObjects } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import type { SceneObject } from '../objects.ts';
import type { Scene } from '../project.ts';
import { mapLayer } from '../references/walk.ts';
import { addLayer, changeLayer, changeSiblings, findLayer, freeLayerName, layerIdMaker } from './layers.ts';
import { followObjects } from './object-copies.ts';
import { objectIdMaker, objectNamer, removeObjects } from './objects.ts';

/** Each group takes two of a file's 64 levels of nesting, and objects with their properties need the rest. */
const MOST_GROUP_DEPTH = 20;

/** `inside` is on top of a group's contents. */
export type LayerPlace = 'above' | 'below' | 'inside';

const shifted = (layer: Layer, by: Point): Layer =>
  by.x || by.y ? { ...layer, offset: { x: layer.offset.x + by.x, y: layer.offset.y + by.y } } : layer;

const inherited = ({ groups }: PlacedLayer): Point =>
  groups.reduce((sum, { offset }) => ({ x: sum.x + offset.x, y: sum.y + offset.y }), { x: 0, y: 0 });

/** A rule layer may be a group, but holds only what its rules draw. */
export const takesLayers = (layer: Layer): layer is GroupLayer => layer.kind === 'group' && !layer.autoTiles;

const outlineOf = ({ layers }: Scene) => flattenLayers(layers).map(({ layer, groups }) => [layer.id, groups.length]);

const detached = (scene: Scene, layerId: number) =>
  changeSiblings(scene, layerId, (siblings, index) => siblings.toSpliced(index, 1));

/** What is left lets go of the layer's objects, as `removeObjects` says. */
export function removeLayer(scene: Scene, layerId: number): Scene {
  const removed = findLayer(scene, layerId)?.layer;
  if (!removed) return scene;
  const objectIds = placedObjects([removed]).map(({ object }) => object.id);
  return removeObjects(detached(scene, layerId), objectIds);
}

/** A move into the layer's own contents, or to where it is already, changes nothing. */
export function moveLayer(scene: Scene, layerId: number, targetId: number, place: LayerPlace): Scene {
  const [moved, target] = [findLayer(scene, layerId), findLayer(scene, targetId)];
  if (!moved || !target || layerId === targetId || target.groups.some(({ id }) => id === layerId)) return scene;
  if (place === 'inside' && !takesLayers(target.layer)) return scene;
  const [from, to] = [inherited(moved), place === 'inside' ? target.offset : inherited(target)];
  const layer = shifted(moved.layer, { x: from.x - to.x, y: from.y - to.y });
  const without = detached(scene, layerId);
  const next =
    place === 'inside'
      ? changeLayer(without, targetId, (group) =>
          group.kind === 'group' ? { ...group, layers: [...group.layers, layer] } : group,
        )
      : changeSiblings(without, targetId, (siblings, index) =>
          siblings.toSpliced(place === 'above' ? index + 1 : index, 0, layer),
        );
  const outline = outlineOf(next);
  if (outline.some(([, depth]) => depth > MOST_GROUP_DEPTH))
    throw new InputError(`Groups can lie at most ${MOST_GROUP_DEPTH} deep.`);
  return `${outline}` === `${outlineOf(scene)}` ? scene : next;
}

/** One row up (1) or down (-1) in the Layers panel: into a group that it meets, and out at the far end. */
export function stepLayer(scene: Scene, layerId: number, step: 1 | -1): Scene {
  const group = findLayer(scene, layerId)?.groups.at(-1);
  const siblings = group?.layers ?? scene.layers;
  const next: Layer | undefined = siblings[siblings.findIndex(({ id }) => id === layerId) + step];
  const beyond = step > 0 ? 'above' : 'below';
  if (!next) return group ? moveLayer(scene, layerId, group.id, beyond) : scene;
  if (!takesLayers(next)) return moveLayer(scene, layerId, next.id, beyond);
  if (step > 0 && next.layers.length) return moveLayer(scene, layerId, next.layers[0].id, 'below');
  return moveLayer(scene, layerId, next.id, 'inside');
}

/** Puts the layer in a new group. */
export function groupLayer(scene: Scene, layerId: number, groupId: number): Scene {
  const group = newGroupLayer(groupId, freeLayerName(scene, 'Group'));
  return moveLayer(addLayer(scene, group, layerId), layerId, group.id, 'inside');
}

/** Puts a group's contents in its place. They take over its offset, opacity, lock and visibility. */
export function ungroupLayer(scene: Scene, groupId: number): Scene {
  return changeSiblings(scene, groupId, (siblings, index) => {
    const group = siblings[index];
    if (group.kind !== 'group') return siblings;
    const freed = group.layers.map((layer) => ({
      ...(group.tint && { tint: group.tint }),
      ...shifted(layer, group.offset),
      opacity: layer.opacity * group.opacity,
      visible: layer.visible && group.visible,
      locked: layer.locked || group.locked,
    }));
    return siblings.toSpliced(index, 1, ...freed);
  });
}

/** The copy lies above the original. Its objects refer to each other's copies. */
export function duplicateLayer(scene: Scene, layerId: number, copyId: number): Scene {
  const original = findLayer(scene, layerId)?.layer;
  if (!original) return scene;
  enforceLimit('objects', placedObjects([...scene.layers, original]).length);
  const [makeLayerId, makeObjectId, freeName] = [layerIdMaker(scene), objectIdMaker(scene), objectNamer(scene)];
  const ids = new Map(placedObjects([original]).map(({ object }) => [object.id, makeObjectId()]));
  const visitor = { object: followObjects(scene.id, ids, scene.id) };
  const copied = (object: SceneObject) => ({ ...object, id: ids.get(object.id) ?? 0, name: freeName(object.name) });
  const layerIds = new Map(flattenLayers([original]).map(({ layer }) => [layer.id, makeLayerId()])).set(
    layerId,
    copyId,
  );
  const [copy] = mapLayers([original], (layer) => {
    const followed = followLayers(mapLayer(layer, visitor, { before: scene.id, after: scene.id }), layerIds);
    const own = { ...followed, id: layerIds.get(layer.id) ?? 0 };
    return own.kind === 'objects' ? { ...own, objects: own.objects.map(copied) } : own;
  });
  return addLayer(scene, { ...copy, name: freeLayerName(scene, original.name) }, layerId);
}

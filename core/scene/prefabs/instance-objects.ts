// An instance's objects, as its prefab has them and as its scene does.

import { findLayer } from '../edits/layers.ts';
import { followObjects } from '../edits/object-copies.ts';
import type { SceneObject } from '../objects.ts';
import { objectsById, type SceneDraft } from '../pieces/draft.ts';
import type { PrefabInstance } from '../pieces/instance.ts';
import type { Piece } from '../pieces/piece.ts';
import { Placer, withOwnSceneUnnamed } from '../pieces/placer.ts';
import type { Scene } from '../project.ts';
import { mapObject } from '../references/in-objects.ts';
import { differingFields, type FieldPath, overlap, withFieldOf } from './object-fields.ts';

/** Takes an object from one scene or piece to another. References to the objects of `ids` go along. */
export function rehomed(object: SceneObject, from: number, ids: ReadonlyMap<number, number>, to: number): SceneObject {
  const mapped = mapObject(object, { object: followObjects(from, ids, to) }, { before: from, after: to });
  return { ...withOwnSceneUnnamed(mapped, to), id: ids.get(object.id) ?? object.id };
}

const idPairs = ({ objects }: PrefabInstance) => Object.entries(objects).map(([own, id]) => [Number(own), id] as const);

/** Returns a function that gives an object of the prefab as the instance would hold it with no override. */
export function intoScene(scene: Scene, instance: PrefabInstance, base: Piece) {
  const [placer, ids] = [new Placer(base, scene, instance), new Map(idPairs(instance))];
  return (object: SceneObject) => rehomed(placer.object(object), base.id, ids, scene.id);
}

/** The opposite of `intoScene`. A reference to an object outside the instance stays only if it can name its scene. */
export function intoPrefab(scene: Scene, instance: PrefabInstance, base: Piece) {
  const placer = new Placer(base, scene, instance);
  const ids = new Map(idPairs(instance).map(([own, id]) => [id, own]));
  return (object: SceneObject) => rehomed(placer.objectInPiece(object), scene.id, ids, base.id);
}

/** Games find objects by name, so each instance numbers its names. That is no override. */
const stemOf = (name: string) => name.replace(/ \d+$/, '');

export function overriddenFields(scene: Scene, expected: SceneObject, own: SceneObject): FieldPath[] {
  const name = stemOf(own.name) === stemOf(expected.name) ? expected.name : own.name;
  // What an import has noted about an object is no designer's work.
  return differingFields(expected, { ...withOwnSceneUnnamed(own, scene.id), name, foreign: expected.foreign });
}

export function withFieldsOf(draft: SceneDraft, own: SceneObject, from: SceneObject, paths: readonly FieldPath[]) {
  const changed = paths.reduce((object, path) => withFieldOf(object, from, path), own);
  return changed.name === own.name ? changed : { ...changed, name: draft.freeName(changed.name) };
}

/** The id of the scene's layer for an object layer of the prefab, which `layers` learns if it is new. */
export function layerOfMember(draft: SceneDraft, layers: PrefabInstance['layers'], base: Piece, id: number): number {
  const index = layers.findIndex((layer) => layer.id === id);
  if (index >= 0 && findLayer(draft.scene, layers[index].on)?.layer.kind === 'objects') return layers[index].on;
  const on = draft.layerFor(base, id);
  layers[index < 0 ? layers.length : index] = { id, on };
  return on;
}

/**
 * Takes the instance's objects from one version of the prefab to the next, but for their overrides. What the instance
 * has deleted stays deleted. What the prefab has deleted stays, as the scene's own, if it has an override.
 */
export function followObjectsOf(
  draft: SceneDraft,
  given: PrefabInstance,
  base: Piece | null,
  next: Piece,
): PrefabInstance {
  const { scene } = draft;
  const [before, after] = [base && objectsById(base), objectsById(next)];
  const ids = [...after.keys()].map((id) => [id, given.objects[id] ?? draft.objectIdFrom(id, given.id)]);
  const instance = { ...given, layers: [...given.layers], objects: Object.fromEntries(ids) };
  const [asBefore, asNext] = [intoScene(scene, given, base ?? next), intoScene(scene, instance, next)];
  for (const [id, { object, layerId }] of after) {
    const [old, own] = [before?.get(id), draft.object(instance.objects[id])];
    const layer = () => layerOfMember(draft, instance.layers, next, layerId);
    if (!old && !own) draft.setObject({ ...asNext(object), name: draft.freeName(object.name) }, layer());
    if (!old || !own || (old.object === object && old.layerId === layerId)) continue;
    const [expected, wanted] = [asBefore(old.object), asNext(object)];
    const overridden = overriddenFields(scene, expected, own.object);
    const changed = differingFields(expected, wanted).filter((path) => !overridden.some((each) => overlap(each, path)));
    const isOnItsLayer = given.layers.some((each) => each.id === old.layerId && each.on === own.layerId);
    const moves = old.layerId !== layerId && isOnItsLayer;
    draft.setObject(withFieldsOf(draft, own.object, wanted, changed), moves ? layer() : own.layerId);
  }
  for (const [id, { object }] of before ?? []) {
    const own = after.has(id) ? undefined : draft.object(given.objects[id])?.object;
    if (own && !overriddenFields(scene, asBefore(object), own).length) draft.removeObject(own.id);
  }
  const stayed = (ids: Iterable<number> = []) => [...ids].filter((id) => after.has(id) && before?.has(id));
  if (`${stayed(before?.keys())}` !== `${stayed(after.keys())}`)
    draft.restack([...after.keys()].map((id) => instance.objects[id]));
  return { ...instance, layers: instance.layers.sort((a, b) => a.id - b.id) };
}

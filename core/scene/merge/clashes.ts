// Before the merge: where both sides added different elements under one id, theirs gets a new id. References follow.

import { InputError } from '../../errors.ts';
import { findLayer } from '../edits/layers.ts';
import { renumbered, withElementIds, withLayerIds, withObjectIds, withTilesetsRenumbered } from '../edits/renumber.ts';
import { tilesetUses } from '../edits/tilesets.ts';
import { flattenLayers, type Layer, mapLayers, placedObjects } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import type { Project, Scene } from '../project.ts';
import { elementsOf } from '../references/elements.ts';
import { ELEMENT_KINDS, type ElementKind } from '../references/reference.ts';
import type { Visitor } from '../references/visitor.ts';
import { mapReferences, mapScene } from '../references/walk.ts';
import { mapShared, withFields } from '../sharing.ts';
import { MAX_TILESET_ID } from '../tile.ts';
import type { Cursor } from './cursor.ts';
import { clashingElements, idsIn } from './lists.ts';
import { isConflict, isEqual, mapVersions } from './plain-data.ts';
import { spareId } from './spare-id.ts';
import { atElement, atLayer, atObject, atScene } from './subjects.ts';
import type { Versions } from './types.ts';

function mapSceneLayers(scene: Scene, change: (layer: Layer) => Layer): Scene {
  return withFields(scene, { layers: mapLayers(scene.layers, change) });
}

function mapLayerObjects(layer: Layer, change: (object: SceneObject) => SceneObject): Layer {
  return layer.kind === 'objects' ? withFields(layer, { objects: mapShared(layer.objects, change) }) : layer;
}

function separateTilesets(projects: Versions<Project>, at: Cursor): Project {
  const { ours, theirs } = projects;
  const lists = mapVersions(projects, ({ tilesets }) => tilesets);
  const clashing = clashingElements(lists);
  if (!clashing.length) return theirs;
  // Tiles of a lost tileset still hold its id.
  const [taken, ourUses, theirUses] = [idsIn(lists), tilesetUses(ours), tilesetUses(theirs)];
  const free = [...ourUses.keys()].filter((id) => id > 0 && !taken.has(id) && !ourUses[id] && !theirUses[id]);
  const ids = new Map<number, number>();
  for (const tileset of clashing) {
    const newId = free.pop();
    if (!newId) throw new InputError(`The two sides together have more than ${MAX_TILESET_ID} tilesets.`);
    ids.set(tileset.id, newId);
    at.report.newIds.push({ kind: 'tileset', oldId: tileset.id, newId });
    atElement(at.field('tilesets'), renumbered(tileset, ids)).keptBeside();
  }
  return withTilesetsRenumbered(theirs, ids);
}

function separateElements(projects: Versions<Project>, kind: ElementKind, at: Cursor): Project {
  const { theirs } = projects;
  const lists = mapVersions(projects, (project) => elementsOf(project, kind));
  const taken = idsIn(lists);
  const ids = new Map<number, number>();
  for (const element of clashingElements(lists)) {
    const newId = spareId(element, taken);
    ids.set(element.id, newId);
    at.report.newIds.push({ kind, oldId: element.id, newId });
    atElement(at.field(`${kind}s`), renumbered(element, ids)).keptBeside();
  }
  return withElementIds(theirs, kind, ids);
}

/** Whether one side gave the id of a deleted layer to one of another kind, while the other side changed the old one. */
function isIdReused(scenes: Versions<Scene>, id: number): boolean {
  const found = mapVersions(scenes, (scene) => findLayer(scene, id));
  if (!found.ours || found.ours.layer.kind === found.theirs?.layer.kind) return false;
  return isConflict(mapVersions(found, (placed) => [placed?.layer, placed?.groups.at(-1)?.id]));
}

function separateLayers(scenes: Versions<Scene>, at: Cursor): Scene {
  const lists = mapVersions(scenes, ({ layers }) => flattenLayers(layers).map(({ layer }) => layer));
  const [taken, clashing] = [idsIn(lists), new Set(clashingElements(lists))];
  const ids = new Map<number, number>();
  for (const { layer, offset } of flattenLayers(scenes.theirs.layers)) {
    if (!clashing.has(layer) && !isIdReused(scenes, layer.id)) continue;
    const newId = spareId(layer, taken);
    ids.set(layer.id, newId);
    at.report.newIds.push({ kind: 'layer', scene: scenes.ours.id, oldId: layer.id, newId });
    atLayer(at, renumbered(layer, ids), offset).keptBeside();
  }
  return withLayerIds(scenes.theirs, ids);
}

const objectsOf = ({ layers }: Scene) => placedObjects(layers).map(({ object }) => object);

/** Their scene with new ids for its layers and objects. `followObjects` then mends the references. */
export function separateInScene(scenes: Versions<Scene>, at: Cursor): Scene {
  if (isEqual(scenes.base, scenes.theirs)) return scenes.theirs;
  const inScene = atScene(at, scenes.ours);
  const theirs = separateLayers(scenes, inScene);
  const lists = mapVersions(scenes, objectsOf);
  const clashing = new Set(clashingElements(lists));
  if (!clashing.size) return theirs;
  const taken = idsIn(lists);
  const ids = new Map<number, number>();
  for (const { object, offset } of placedObjects(theirs.layers)) {
    if (!clashing.has(object)) continue;
    const newId = spareId(object, taken);
    ids.set(object.id, newId);
    at.report.newIds.push({ kind: 'object', scene: theirs.id, oldId: object.id, newId });
    atObject(inScene, renumbered(object, ids), offset).keptBeside();
  }
  return withObjectIds(theirs, ids);
}

/** Leads references to the objects that have been renumbered. Undefined when there are none. */
export function followObjects({ report }: Cursor): Visitor | undefined {
  const objects = report.newIds.filter(({ kind }) => kind === 'object');
  const ids = new Map(objects.map(({ scene, oldId, newId }) => [`${scene} ${oldId}`, newId]));
  if (!ids.size) return undefined;
  return { object: ({ scene, object }) => ({ scene, object: ids.get(`${scene} ${object}`) ?? object }) };
}

/** Their scene after `visitor`. An object that both sides have alike stays alike, and so stays one object. */
export function followInScene(theirs: Scene, ours: Scene | undefined, visitor: Visitor): Scene {
  const followed = mapScene(theirs, visitor);
  if (!ours || followed === theirs) return followed;
  const [before, our] = [theirs, ours].map((scene) => new Map(objectsOf(scene).map((each) => [each.id, each])));
  const keepAlike = (object: SceneObject) =>
    isEqual(before.get(object.id), our.get(object.id)) ? (before.get(object.id) ?? object) : object;
  return mapSceneLayers(followed, (layer) => mapLayerObjects(layer, keepAlike));
}

/** Their project, with no id that means something else in ours. */
export function separateClashes(projects: Versions<Project>, at: Cursor): Project {
  let theirs = separateTilesets(projects, at);
  for (const kind of ELEMENT_KINDS) theirs = separateElements({ ...projects, theirs }, kind, at);
  const byId = mapVersions(projects, ({ scenes }) => new Map(scenes.map((scene) => [scene.id, scene])));
  const scenes = mapShared(theirs.scenes, (scene) => {
    const ours = byId.ours.get(scene.id);
    return ours ? separateInScene({ base: byId.base?.get(scene.id), ours, theirs: scene }, at) : scene;
  });
  const visitor = followObjects(at);
  if (!visitor) return withFields(theirs, { scenes });
  return {
    ...mapReferences({ ...theirs, scenes: [] }, visitor),
    scenes: scenes.map((scene) => followInScene(scene, byId.ours.get(scene.id), visitor)),
  };
}

// Whether an edit can have changed a scene's problems. The editor checks only such scenes again.

import { sameItems } from '../same-items.ts';
import { findObjects, objectAt } from '../scene/find-object.ts';
import { layersOfKind } from '../scene/layers.ts';
import { isObjectLink, itemsOf, type ObjectLink } from '../scene/object-types/values.ts';
import type { SceneObject } from '../scene/objects.ts';
import { objectsWithRole } from '../scene/objects-with-role.ts';
import type { Project, Scene } from '../scene/project.ts';
import { findReferred } from '../scene/references/reference.ts';
import { teleportsOf } from '../scene/teleports.ts';
import { usedTilesetIds } from '../scene/used-tilesets.ts';
import { isJoinedTo } from '../scene/world.ts';

const links = new WeakMap<SceneObject[], Required<ObjectLink>[]>();

/** Kept by layer, since this is asked after every edit. */
function linksOutOf({ layers }: Scene): Required<ObjectLink>[] {
  return layersOfKind(layers, 'objects').flatMap(({ layer: { objects } }) => {
    const found =
      links.get(objects) ??
      objects
        .flatMap(({ values }) => (values ? Object.values(values).flatMap(itemsOf).filter(isObjectLink) : []))
        .flatMap(({ scene, object }) => (scene === undefined ? [] : { scene, object }));
    links.set(objects, found);
    return found;
  });
}

const crossings = new WeakMap<Scene[], Map<number, unknown[]>>();

/** By scene id, what its checks read from other scenes: the teleports that lead into it, and where its own teleports and values lead. */
function crossingsOf({ scenes }: Project): Map<number, unknown[]> {
  const known = crossings.get(scenes);
  if (known) return known;
  const byScene = new Map(scenes.map(({ id }): [number, unknown[]] => [id, []]));
  const byId = new Map(scenes.map((scene) => [scene.id, scene]));
  for (const scene of scenes) {
    for (const link of linksOutOf(scene)) {
      const target = objectAt({ scenes }, link);
      byScene.get(scene.id)?.push(!!target, target?.type);
    }
    for (const { placed, scene: there, target } of teleportsOf(scene)) {
      const home = typeof there === 'number' ? byId.get(there) : findReferred(scenes, there);
      byScene.get(scene.id)?.push(home?.name, home?.bounds, home && target !== '' && findObjects(home, target).length);
      if (home) byScene.get(home.id)?.push(placed.object.role, scene.name);
    }
  }
  crossings.set(scenes, byScene);
  return byScene;
}

function hasSameFields(a: object, b: object, ignored: readonly string[]): boolean {
  const keys = Object.keys({ ...a, ...b }).filter((key) => !ignored.includes(key));
  return a === b || keys.every((key) => Reflect.get(a, key) === Reflect.get(b, key));
}

/** No check reads these, or they are compared on their own. Any other field of a project counts. */
const IGNORED: (keyof Project)[] = [
  'name',
  'properties',
  'exportOnSave',
  'dismissed',
  'scenes',
  'tilesets',
  'npcs',
  'prefabs',
  'stamps',
];

/** Whether the two versions of a scene are alike, with the tilesets that they use. */
function isSameGround(old: Scene, scene: Scene, before: Project, after: Project): boolean {
  if (!hasSameFields(old, scene, ['dismissed', 'folder'])) return false;
  const tilesetIn = ({ tilesets }: Project, id: number) => tilesets.find((tileset) => tileset.id === id);
  const isSameTileset = (id: number) => tilesetIn(before, id) === tilesetIn(after, id);
  return before.tilesets === after.tilesets || [...usedTilesetIds(scene)].every(isSameTileset);
}

/** The scene, and those from which bodies walk in across an edge. */
function withNeighbours({ scenes }: Project, sceneId: number): Scene[] {
  const scene = scenes.find(({ id }) => id === sceneId);
  return scene ? [scene, ...scenes.filter((other) => isJoinedTo(other, scene))] : [];
}

export function needsCheck(sceneId: number, before: Project, after: Project): boolean {
  if (!hasSameFields(before, after, IGNORED)) return true;
  const [old, scenes] = [before, after].map((project) => withNeighbours(project, sceneId));
  if (old.length !== scenes.length || !scenes.every((scene, at) => isSameGround(old[at], scene, before, after)))
    return true;
  if (before.npcs !== after.npcs && scenes[0] && objectsWithRole(scenes[0], 'spawn').length) return true;
  return !sameItems(crossingsOf(before).get(sceneId) ?? [], crossingsOf(after).get(sceneId) ?? []);
}

// Reading a whole game takes seconds. When only some maps have changed, an update reads those alone.

import { placedObjects } from '../../scene/layers.ts';
import { isEqual } from '../../scene/merge/plain-data.ts';
import type { Definitions } from '../../scene/object-types/object-type.ts';
import type { Scene } from '../../scene/project.ts';
import type { Reference } from '../../scene/references/reference.ts';
import { mapScene } from '../../scene/references/walk.ts';
import type { Aligned } from './align.ts';
import type { Follower } from './known.ts';
import { tilesetBase } from './record.ts';

function scenesReferredTo(scene: Scene | undefined): Set<Reference> {
  const found = new Set<Reference>();
  const note = (reference: Reference) => {
    found.add(reference);
    return reference;
  };
  if (scene) mapScene(scene, { scene: note });
  return found;
}

/** The changed maps, and those that they lead to, which give their teleports' names a meaning. */
export function mapsToRead(follower: Follower, changed: ReadonlySet<string>): Set<string> {
  const bases = follower.scenes.filter(({ path = '' }) => changed.has(path)).map((scene) => follower.baseOf(scene));
  const referred = new Set(bases.flatMap((base) => [...scenesReferredTo(base?.scene)]));
  return new Set([...changed, ...follower.scenes.flatMap(({ id, path }) => (referred.has(id) && path) || [])]);
}

function isSelfContained(scene: Scene, before: Scene | undefined): boolean {
  if (scene.name !== before?.name) return false;
  const referred = scenesReferredTo(before);
  const names = new Map(placedObjects(scene.layers).map(({ object }) => [object.id, object.name]));
  return (
    [...scenesReferredTo(scene)].every((reference) => typeof reference === 'number' || referred.has(reference)) &&
    // Another map may lead to an object by its name.
    placedObjects(before.layers).every(({ object }) => !object.name || names.get(object.id) === object.name)
  );
}

/** A type's look may come from the maps that were left out. */
const fieldsOfTypes = ({ objectTypes }: Definitions) => objectTypes?.map(({ id, fields }) => ({ id, fields }));

/** Whether reading the other maps too would give the same update. `aligned` holds only the changed scenes. */
export function isWholeChange({ project }: Aligned, follower: Follower): boolean {
  const { settings } = follower;
  const baseOf = ({ id }: Scene) => {
    const known = follower.scenes.find((scene) => scene.id === id);
    return known && follower.baseOf(known)?.scene;
  };
  const isAsBefore = ({ id, content }: { id: number; content: string }) =>
    follower.tilesets.some((known) => known.id === id && known.content === content);
  return (
    project.areaTypes.every((areaType) => settings.areaTypes.some((before) => isEqual(areaType, before))) &&
    isEqual([project.agentTypes, project.npcs], [settings.agentTypes, settings.npcs]) &&
    isEqual([project.enums, fieldsOfTypes(project)], [settings.enums, fieldsOfTypes(settings)]) &&
    (project.prefabs ?? []).every((prefab) => settings.prefabs?.some((before) => isEqual(prefab, before))) &&
    project.scenes.every((scene) => isSelfContained(scene, baseOf(scene))) &&
    project.tilesets.map(tilesetBase).every(isAsBefore)
  );
}

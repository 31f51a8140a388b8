// Finding instances, their prefabs and their objects.
import type { Box } from '../../geometry/box.ts';
import { tidy } from '../edits/figures.ts';
import type { SceneObject } from '../objects.ts';
import { objectsById } from '../pieces/draft.ts';
import type { PrefabInstance } from '../pieces/instance.ts';
import type { Piece } from '../pieces/piece.ts';
import { hasCells, Placer } from '../pieces/placer.ts';
import type { Project, Scene } from '../project.ts';
import { isNear } from './object-fields.ts';

/** An instance with what it was built from. */
export interface PlacedInstance {
  instance: PrefabInstance;
  base: Piece;
  /** On the map. */
  box: Box;
}

export function prefabWithId({ prefabs }: Project, id: number | null): Piece | undefined {
  return prefabs?.find((prefab) => prefab.id === id);
}

/** A prefab of objects alone has no place but theirs, so to move all of them is to move the instance. */
function followingObjects(scene: Scene, instance: PrefabInstance, base: Piece): PrefabInstance | null {
  const placer = new Placer(base, scene, instance);
  const shifts = [...objectsById(base).values()].flatMap(({ object }) => {
    const own = objectsById(scene).get(instance.objects[object.id])?.object;
    const expected = placer.figure(object);
    return own ? { x: own.x - expected.x, y: own.y - expected.y } : [];
  });
  // An instance of an empty prefab stays, since the prefab may be filled again.
  if (!shifts.length) return objectsById(base).size ? null : instance;
  const [{ x, y }] = shifts;
  const isMoved = !isNear({ x, y }, { x: 0, y: 0 }) && shifts.every((shift) => isNear(shift, { x, y }));
  return isMoved ? { ...instance, x: tidy(instance.x + x), y: tidy(instance.y + y) } : instance;
}

const known = new WeakMap<Scene, readonly PlacedInstance[]>();

/** Bottom first. It leaves out an instance of which nothing is left, and one whose base a merge by hand has lost. */
export function instancesIn(scene: Scene): readonly PlacedInstance[] {
  const bases = new Map(scene.prefabBases?.map(({ id, piece }) => [id, piece]));
  const place = (stored: PrefabInstance) => {
    const base = bases.get(stored.base);
    const instance = base && (hasCells(base) ? stored : followingObjects(scene, stored, base));
    return base && instance ? { instance, base, box: new Placer(base, scene, instance).box() } : [];
  };
  const placed = known.get(scene) ?? (scene.instances ?? []).flatMap(place);
  known.set(scene, placed);
  return placed;
}

/** The instance's objects that are still there, in map coordinates. */
export function membersOf(scene: Scene, instance: PrefabInstance): SceneObject[] {
  return Object.values(instance.objects).flatMap((id) => objectsById(scene).get(id)?.object ?? []);
}

const knownOwners = new WeakMap<PrefabInstance[], Map<number, number>>();

export function instanceOfObject(scene: Scene, objectId: number): PlacedInstance | undefined {
  const { instances } = scene;
  if (!instances) return undefined;
  const owners =
    knownOwners.get(instances) ??
    new Map(instances.flatMap(({ id, objects }) => Object.values(objects).map((object) => [object, id] as const)));
  knownOwners.set(instances, owners);
  const id = owners.get(objectId);
  return id === undefined ? undefined : instancesIn(scene).find(({ instance }) => instance.id === id);
}

/** The scenes and the other prefabs that have instances of a prefab. */
export function usesOfPrefab({ scenes, prefabs = [] }: Project, prefabId: number) {
  return [...scenes, ...prefabs].flatMap((scene) => {
    if (!scene.prefabBases?.some(({ piece }) => piece.id === prefabId)) return [];
    const instances = instancesIn(scene).filter(({ base }) => base.id === prefabId);
    return instances.length ? { scene, instances } : [];
  });
}

const knownCounts = new WeakMap<PrefabInstance[], Map<number, number>>();

/** In all scenes and prefabs. It reads only the records, so a stroke does not make it count again. */
export function instanceCount({ scenes, prefabs = [] }: Project, prefabId: number): number {
  let count = 0;
  for (const { instances, prefabBases = [] } of [...scenes, ...prefabs]) {
    if (!instances) continue;
    let byBase = knownCounts.get(instances);
    if (!byBase) {
      byBase = new Map();
      for (const { base } of instances) byBase.set(base, (byBase.get(base) ?? 0) + 1);
      knownCounts.set(instances, byBase);
    }
    for (const { id, piece } of prefabBases) if (piece.id === prefabId) count += byBase.get(id) ?? 0;
  }
  return count;
}

/** Whether one prefab is the other, or holds an instance of it at any depth. */
export function holdsPrefab(project: Project, outerId: number, innerId: number): boolean {
  const reached = new Set([outerId]);
  for (const id of reached) for (const { piece } of prefabWithId(project, id)?.prefabBases ?? []) reached.add(piece.id);
  return reached.has(innerId);
}

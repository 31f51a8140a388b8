// An instance's record says where it lies and what it last took from its prefab. Only the first is a designer's work.
import { sameItems } from '../../same-items.ts';
import { type Layer, mapLayers } from '../layers.ts';
import type { PrefabInstance } from '../pieces/instance.ts';
import { rebaseInstances } from '../prefabs/follow.ts';
import { instancesIn, type PlacedInstance } from '../prefabs/instances.ts';
import type { Scene } from '../project.ts';
import { withFields } from '../sharing.ts';
import { latest } from './bookkeeping.ts';
import type { Cursor } from './cursor.ts';
import { isEqual, mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';
import { mergeWhole } from './whole.ts';

const placeOf = (instance?: PrefabInstance) =>
  instance && { x: instance.x, y: instance.y, orientation: [instance.flipX, instance.flipY, instance.turns] };

/** `side` without the prefab changes that it took into instances which `other` has moved or deleted. */
function heldBack(base: Scene, side: Scene, other: Scene): Scene {
  const [before, others] = [base, other].map(
    (scene) => new Map(instancesIn(scene).map((each) => [each.instance.id, each])),
  );
  const older = ({ instance }: PlacedInstance) => {
    const old = before.get(instance.id);
    const hasFollowed = old && old.instance.base !== instance.base && isEqual(placeOf(old.instance), placeOf(instance));
    const hasLeft = hasFollowed && !isEqual(placeOf(old.instance), placeOf(others.get(instance.id)?.instance));
    return hasLeft ? { piece: old.base, objects: old.instance.objects } : undefined;
  };
  if (!instancesIn(side).some(older)) return side;
  const scene = rebaseInstances(side, older);
  const stale = (layer: Layer) =>
    withFields(layer, { autoTiles: layer.autoTiles && { ...layer.autoTiles, stale: true } });
  return { ...scene, layers: mapLayers(scene.layers, stale) };
}

/**
 * Before the merge. If one side has changed a prefab and the other has moved or deleted an instance, the changed cells and
 * objects would be left at the old place. So the instance goes back to the old prefab here, and follows again afterwards.
 */
export function withLeaversHeldBack(scenes: Versions<Scene>): Versions<Scene> {
  const { base, ours, theirs } = scenes;
  return base?.instances ? { base, ours: heldBack(base, ours, theirs), theirs: heldBack(base, theirs, ours) } : scenes;
}

/** A record is taken whole, since its parts fit only each other. An instance that is then behind its prefab follows it. */
function mergeInstance(versions: Versions<PrefabInstance | undefined>, at: Cursor): PrefabInstance | undefined {
  const places = mapVersions(versions, placeOf);
  if (isEqual(places.ours, places.theirs)) return latest(versions);
  return mergeWhole(places, at) === places.ours ? versions.ours : versions.theirs;
}

export function mergeInstances(scenes: Versions<Scene>, at: Cursor): Pick<Scene, 'instances' | 'prefabBases'> {
  const { ours, theirs } = scenes;
  const byId = mapVersions(scenes, ({ instances = [] }) => new Map(instances.map((each) => [each.id, each])));
  const baseIn = (id: number) => mapVersions(scenes, ({ prefabBases }) => prefabBases?.find((each) => each.id === id));
  const instances = [...new Set([...byId.ours.keys(), ...byId.theirs.keys()])].flatMap((id) => {
    const versions = mapVersions(byId, (list) => list.get(id));
    const known = versions.ours ?? versions.theirs;
    if (!known || isEqual(versions.base, versions.theirs)) return versions.ours ?? [];
    const { ours, theirs } = baseIn(known.base);
    const title = `an instance of "${(ours ?? theirs)?.piece.name}"`;
    return mergeInstance(versions, at.element(title, { point: { x: known.x, y: known.y } })) ?? [];
  });
  const used = new Set(instances.map(({ base }) => base));
  const baseIds = new Set([...(ours.prefabBases ?? []), ...(theirs.prefabBases ?? [])].map(({ id }) => id));
  const bases = [...baseIds].flatMap((id) => {
    const versions = baseIn(id);
    return (used.has(id) && (latest(versions) ?? versions.ours ?? versions.theirs)) || [];
  });
  const shared = <T>(list: T[], old: T[] = []) => (!list.length ? undefined : sameItems(list, old) ? old : list);
  return { instances: shared(instances, ours.instances), prefabBases: shared(bases, ours.prefabBases) };
}

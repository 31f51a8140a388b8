// An instance's record says where it lies and what it last took from its prefab. Only the first is a designer's work.
import { sameItems } from '../../same-items.ts';
import type { PrefabInstance } from '../pieces/instance.ts';
import type { Scene } from '../project.ts';
import { latest } from './bookkeeping.ts';
import type { Cursor } from './cursor.ts';
import { isEqual, mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';
import { mergeWhole } from './whole.ts';

const placeOf = (instance?: PrefabInstance) =>
  instance && { x: instance.x, y: instance.y, orientation: [instance.flipX, instance.flipY, instance.turns] };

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

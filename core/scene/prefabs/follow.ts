// Brings instances up to date with their prefabs. It runs after each edit of a prefab, merge and reading of a project.
import { joinBoxes } from '../../geometry/box.ts';
import { retile } from '../auto-tiles/retile.ts';
import { freeName } from '../edits/names.ts';
import { contentKey, isEqual, sharedWith } from '../merge/plain-data.ts';
import { spareId } from '../merge/spare-id.ts';
import { cellLayersOf } from '../pieces/cell-layers.ts';
import { SceneDraft } from '../pieces/draft.ts';
import type { PrefabInstance } from '../pieces/instance.ts';
import { flatLayers } from '../pieces/layers.ts';
import { type Piece, withInstances } from '../pieces/piece.ts';
import { hasCells, Placer } from '../pieces/placer.ts';
import type { PrefabBase, Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { layCells, liftInstances } from './instance-cells.ts';
import { followObjectsOf } from './instance-objects.ts';
import { instancesIn, type PlacedInstance } from './instances.ts';

const contents = new WeakMap<Piece, Piece>();

/** What an instance takes from its prefab. Instances within the prefab are plain cells and objects in it. */
export function contentOf(prefab: Piece): Piece {
  const { id, name, bounds, tileWidth, tileHeight, defaultArea, paintedAreas, layers } = prefab;
  const content = contents.get(prefab) ?? {
    ...{ id, name, bounds, tileWidth, tileHeight, defaultArea, paintedAreas },
    ...{ layers: flatLayers(layers), properties: [] },
  };
  contents.set(prefab, content);
  return content;
}

/** A new name changes no scene. */
const isSameContent = (a: Piece, b: Piece) => a === b || isEqual({ ...a, name: '' }, { ...b, name: '' });

/** The one of `bases` that has this content. If none has, it is added. */
export function baseFor(bases: PrefabBase[], piece: Piece): PrefabBase {
  const known = bases.find((base) => isSameContent(base.piece, piece));
  if (known) return known;
  const id = spareId({ id: 0, name: contentKey({ ...piece, name: '' }) }, new Set(bases.map((base) => base.id)));
  bases.push({ id, piece });
  return { id, piece };
}

const cellsOf = (piece: Piece) => [piece.bounds, cellLayersOf(piece).map(({ id, cells }) => [id, cells])];
const objectsOf = (piece: Piece) => [hasCells(piece), piece.layers.filter(({ kind }) => kind === 'objects')];

/** From one version of a prefab to another. Most edits change only cells or only objects, and instances skip the rest. */
function updateOf(bases: PrefabBase[], old: Piece, wanted: Piece) {
  const next = baseFor(bases, sharedWith(old, wanted));
  const differ = (read: (piece: Piece) => unknown) => !isEqual(read(old), read(next.piece));
  return { ...next, changesCells: differ(cellsOf), changesObjects: differ(objectsOf) };
}

/** The version of its prefab that an instance is to take, with the ids for objects that it gains, where they are known. */
type Rebase = (placed: PlacedInstance) => { piece: Piece; objects?: PrefabInstance['objects'] } | undefined;

/** Takes instances to other versions of their prefabs, but for their overrides. */
export function rebaseInstances(scene: Scene, rebase: Rebase): Scene {
  const bases = [...(scene.prefabBases ?? [])];
  const known = new Map<Piece, Map<Piece, ReturnType<typeof updateOf>>>();
  function updateFor(placed: PlacedInstance) {
    const wanted = rebase(placed);
    if (!wanted) return undefined;
    const fromBase = known.get(placed.base) ?? new Map<Piece, ReturnType<typeof updateOf>>();
    const update = fromBase.get(wanted.piece) ?? updateOf(bases, placed.base, wanted.piece);
    known.set(placed.base, fromBase.set(wanted.piece, update));
    return { ...update, objects: wanted.objects };
  }

  const [draft, all] = [new SceneDraft(scene), instancesIn(scene)];
  const updates = new Map(all.map((placed) => [placed, updateFor(placed)]));
  const lifted = liftInstances(draft, all, (placed) => {
    const next = updates.get(placed);
    return next?.changesCells ? joinBoxes(placed.box, new Placer(next.piece, scene, placed.instance).box()) : null;
  });
  const instances = all.map((placed) => {
    const [{ instance, base }, overrides, next] = [placed, lifted.get(placed), updates.get(placed)];
    let built = overrides ? layCells(draft, instance, next?.piece ?? base, overrides) : instance;
    if (next?.changesObjects) {
      built = followObjectsOf(draft, { ...built, objects: { ...next.objects, ...built.objects } }, base, next.piece);
    }
    return withFields(built, { base: next?.id ?? instance.base, layers: sharedWith(instance.layers, built.layers) });
  });
  return withInstances(draft.finish(), instances, bases);
}

function followInScene(scene: Scene, prefabOf: (id: number) => Piece | undefined): Scene {
  const newer = new Map<Piece, { piece: Piece }>();
  for (const { piece } of scene.prefabBases ?? []) {
    const prefab = prefabOf(piece.id);
    if (prefab && !isSameContent(piece, contentOf(prefab))) newer.set(piece, { piece: contentOf(prefab) });
  }
  return newer.size ? rebaseInstances(scene, ({ base }) => newer.get(base)) : scene;
}

/** A prefab that one branch has deleted and another has placed comes back, as the instance last took it. */
function withUsedPrefabs(project: Project, warn: (warning: string) => void): Project {
  const prefabs = [...(project.prefabs ?? [])];
  for (const scene of [...project.scenes, ...prefabs]) {
    for (const { piece } of scene.prefabBases ?? []) {
      if (prefabs.some(({ id }) => id === piece.id) || !instancesIn(scene).some(({ base }) => base === piece)) continue;
      const restored = { ...piece, name: freeName(prefabs, piece.name) };
      prefabs.push(restored);
      warn(`The prefab "${restored.name}" was deleted, but "${scene.name}" has an instance of it, so it was kept.`);
    }
  }
  return prefabs.length > (project.prefabs?.length ?? 0) ? { ...project, prefabs } : project;
}

/** Returns the project itself when every instance is up to date. */
export function followPrefabs(given: Project, warn: (warning: string) => void = () => {}): Project {
  const project = withUsedPrefabs(given, warn);
  if (!project.prefabs) return project;
  const stored = new Map(project.prefabs.map((prefab) => [prefab.id, prefab]));
  const followed = new Map<number, Piece | undefined>();
  function prefabOf(id: number): Piece | undefined {
    const prefab = stored.get(id);
    if (prefab && !followed.has(id)) {
      // Only a merge can put two prefabs inside each other. The inner one is then left as it is.
      followed.set(id, undefined);
      followed.set(id, followInScene(prefab, prefabOf));
    }
    return followed.get(id);
  }
  const current = withFields(project, {
    prefabs: mapShared(project.prefabs, (prefab) => prefabOf(prefab.id) ?? prefab),
    scenes: mapShared(project.scenes, (scene) => followInScene(scene, prefabOf)),
  });
  return current === given ? given : retile(current, given);
}

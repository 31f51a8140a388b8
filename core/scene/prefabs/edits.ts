// Making, placing and removing prefabs and their instances.

import { InputError } from '../../errors.ts';
import type { Box } from '../../geometry/box.ts';
import { freeName } from '../edits/names.ts';
import { removeObjects } from '../edits/objects.ts';
import { changeScene } from '../edits/scenes.ts';
import { idMaker } from '../ids.ts';
import { enforceLimit } from '../limits.ts';
import { blocksOf, cellFrom, cellLayersOf, forEachCell } from '../pieces/cell-layers.ts';
import { objectsById, SceneDraft } from '../pieces/draft.ts';
import { groundAround } from '../pieces/ground.ts';
import type { Placement } from '../pieces/instance.ts';
import { contentLayers } from '../pieces/layers.ts';
import { type Piece, withInstances } from '../pieces/piece.ts';
import type { LayerChoices } from '../pieces/put.ts';
import { enforcePieceSize, isEmptyPiece, requireFreeName, savedAs } from '../pieces/saved.ts';
import { NO_PORTION, objectsOf, type Portion, takePiece } from '../pieces/take.ts';
import type { Project, Scene } from '../project.ts';
import type { Named } from '../references/reference.ts';
import { withFields } from '../sharing.ts';
import { baseFor, contentOf } from './follow.ts';
import { layCells } from './instance-cells.ts';
import { followObjectsOf } from './instance-objects.ts';
import { instancesIn, prefabWithId, usesOfPrefab } from './instances.ts';

/** Puts an instance at each placement, on top of the others. Layers that the scene lacks are added, but for those of `chosen`. */
export function placePrefab(
  scene: Scene,
  prefab: Piece,
  placements: readonly Placement[],
  makeId = idMaker(scene.instances ?? []),
  chosen: LayerChoices = new Map(),
): Scene {
  const others = instancesIn(scene).map(({ instance }) => instance);
  enforceLimit('instances', others.length + placements.length);
  const [draft, bases] = [new SceneDraft(scene), [...(scene.prefabBases ?? [])]];
  const base = baseFor(bases, contentOf(prefab));
  const added = placements.map(({ x, y, flipX, flipY, turns }) => {
    const instance = {
      id: makeId(),
      base: base.id,
      x,
      y,
      flipX,
      flipY,
      turns,
      layers: [...chosen].map(([id, on]) => ({ id, on })),
      objects: {},
    };
    return followObjectsOf(draft, layCells(draft, instance, base.piece, []), null, base.piece);
  });
  return withInstances(draft.finish(), [...others, ...added], bases);
}

/** An object that goes to another instance is one that its own has deleted. Reset then makes a new one. */
function withoutMembers(scene: Scene, leaving: ReadonlyMap<number, unknown>): Scene {
  const makeId = idMaker([...objectsById(scene).values()].map(({ object }) => object));
  const instances = scene.instances?.map((instance) => {
    const entries = Object.entries(instance.objects);
    if (!entries.some(([, id]) => leaving.has(id))) return instance;
    return {
      ...instance,
      objects: Object.fromEntries(entries.map(([own, id]) => [own, leaving.has(id) ? makeId() : id])),
    };
  });
  return withInstances(scene, instances ?? []);
}

/**
 * The portion becomes a prefab and that prefab's first instance, and looks as before. Nothing says what lay under it,
 * so that is taken to be the ground round it. Instances within the portion become instances within the prefab.
 */
export function makePrefab(
  project: Project,
  scene: Scene,
  portion: Portion,
  named: Named,
  instanceId?: number,
): Project {
  requireFreeName(project.prefabs, named, 'prefab');
  const taken = takePiece(scene, portion);
  if (!taken || isEmptyPiece(taken.piece)) throw new InputError('There is nothing in the selection.');
  const { placement } = taken;
  const prefab = savedAs(taken.piece, named);
  const members = objectsById(prefab);
  const rest = withoutMembers(taken.rest, members);
  const [draft, bases] = [new SceneDraft(rest), [...(rest.prefabBases ?? [])]];
  for (const block of blocksOf(prefab, placement)) {
    const [layer, cells] = [cellLayersOf(scene).find(({ id }) => id === block.source.id), draft.cells(block.source.id)];
    if (!layer || !cells) continue;
    const ground = groundAround(layer, portion.boxes, scene.bounds);
    forEachCell(block, cellFrom(layer, placement), (column, row, value) => {
      if (value && !cells.get(column, row)) cells.set(column, row, ground);
    });
  }
  const base = baseFor(bases, contentOf(prefab));
  const instance = {
    ...{ id: instanceId ?? idMaker(scene.instances ?? [])(), base: base.id, ...placement },
    layers: contentLayers(prefab.layers).map(({ layer: { id } }) => ({ id, on: id })),
    objects: Object.fromEntries([...members.keys()].map((id) => [id, id])),
  };
  const laid = layCells(draft, instance, base.piece, []);
  const tied = withInstances(draft.finish(), [...(rest.instances ?? []), laid], bases);
  return changeScene({ ...project, prefabs: [...(project.prefabs ?? []), prefab] }, scene.id, () => tied);
}

/** Their cells and objects stay, as the scene's own. */
export function detachInstances(scene: Scene, ids: readonly number[]): Scene {
  const gone = new Set(ids);
  return withInstances(scene, scene.instances?.filter(({ id }) => !gone.has(id)) ?? []);
}

/** Where an instance was, what lay under it shows again. */
export function removePortion(scene: Scene, portion: Portion): Scene {
  const objectIds = objectsOf(scene, portion).map(({ object }) => object.id);
  return removeObjects(takePiece(scene, portion)?.rest ?? scene, objectIds);
}

export function renamePrefab(project: Project, id: number, name: string): Project {
  requireFreeName(project.prefabs, { id, name }, 'prefab');
  return changeScene(project, id, (prefab) => withFields(prefab, { name }));
}

/** Moves each edge outward by a number of tiles. The prefab's point 0, 0 stays, and so do its instances. */
export function grownPrefab(prefab: Piece, tiles: Box): Piece {
  const { bounds: old, tileWidth, tileHeight } = prefab;
  const [left, right] = [old.left - tiles.left * tileWidth, old.right + tiles.right * tileWidth];
  const [top, bottom] = [old.top - tiles.top * tileHeight, old.bottom + tiles.bottom * tileHeight];
  if (left >= right || top >= bottom) throw new InputError('Nothing would be left of the prefab.');
  const grown = { ...prefab, bounds: { left, top, right, bottom } };
  enforcePieceSize(grown);
  return Object.values(tiles).some(Boolean) ? grown : prefab;
}

/** The copy comes after the original, and has no instances. */
export function duplicatePrefab(project: Project, id: number, copyId: number): Project {
  const [original, prefabs = []] = [prefabWithId(project, id), project.prefabs];
  if (!original) return project;
  const copy = { ...original, id: copyId, name: freeName(prefabs, original.name) };
  return { ...project, prefabs: prefabs.toSpliced(prefabs.indexOf(original) + 1, 0, copy) };
}

export function removePrefab(project: Project, id: number, instances: 'detach' | 'delete'): Project {
  const freed = usesOfPrefab(project, id).reduce((changed, use) => {
    const ids = use.instances.map(({ instance }) => instance.id);
    return changeScene(changed, use.scene.id, (scene) =>
      instances === 'detach' ? detachInstances(scene, ids) : removePortion(scene, { ...NO_PORTION, instances: ids }),
    );
  }, project);
  const prefabs = freed.prefabs?.filter((prefab) => prefab.id !== id);
  return withFields(freed, { prefabs: prefabs?.length ? prefabs : undefined });
}

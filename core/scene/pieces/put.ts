// Puts a piece into a scene.
import { retile } from '../auto-tiles/retile.ts';
import { rangeHolds } from '../cell-runs.ts';
import { type CopiedObjects, type Paste, preparePaste } from '../edits/object-copies.ts';
import { changeScene, scenesAndPrefabs } from '../edits/scenes.ts';
import { idMaker } from '../ids.ts';
import { enforceLimit } from '../limits.ts';
import type { SceneObject } from '../objects.ts';
import { baseFor, followPrefabs } from '../prefabs/follow.ts';
import { layCells, liftInstances } from '../prefabs/instance-cells.ts';
import { instanceOfObject, instancesIn } from '../prefabs/instances.ts';
import type { Project, Scene } from '../project.ts';
import { elementsOf, elementVisitor } from '../references/elements.ts';
import { findReferred } from '../references/reference.ts';
import { followReplacements } from '../references/replacements.ts';
import { mapScene } from '../references/walk.ts';
import { blocksOf, cellFrom, forEachCell, rangeInScene } from './cell-layers.ts';
import { objectsById, SceneDraft } from './draft.ts';
import { PAINTED_AREAS, type Placement, type PrefabInstance } from './instance.ts';
import { composed, isUpright } from './orientation.ts';
import { type Piece, withInstances } from './piece.ts';
import { Placer, withOwnSceneUnnamed } from './placer.ts';

/** By the id of a piece's layer, the scene's layer that takes its contents. The others go by name. */
export type LayerChoices = ReadonlyMap<number, number>;

function placementIn(placer: Placer, placement: Placement, instance: PrefabInstance): Placement {
  return { ...placer.point(instance), ...composed(instance, placement) };
}

/** In map coordinates, bottom first, and still with the piece's ids. */
export function placedObjectsOf(piece: Piece, scene: Scene, placement: Placement): SceneObject[] {
  const placer = new Placer(piece, scene, placement);
  return [...objectsById(piece).values()].map(({ object }) => {
    const owner = !isUpright(placement) && instanceOfObject(piece, object.id);
    if (!owner) return placer.object(object);
    // A shape can be turned in several ways that look alike. Any but its instance's way would count as an override.
    const inPrefab = new Placer(owner.base, piece, owner.instance).figureInPiece(object);
    return placer.destination(
      new Placer(owner.base, scene, placementIn(placer, placement, owner.instance)).figure(inPrefab),
    );
  });
}

/** `objects` stand for the piece's own, in their order. An empty cell of the piece leaves the scene's as it is.
 * Only a copy has `newId`, for its instances. */
function put(
  scene: Scene,
  piece: Piece,
  placement: Placement,
  objects: SceneObject[],
  chosen: LayerChoices,
  newId?: () => number,
) {
  const draft = new SceneDraft(scene);
  const layerFor = (id: number) => chosen.get(id) ?? draft.layerFor(piece, id);
  const peeled = new SceneDraft(piece);
  const lifted = liftInstances(peeled, instancesIn(piece), ({ box }) => box);
  const cellLayers = new Set<number>();
  let isClipped = false;
  for (const block of blocksOf(lifted.size ? peeled.finish() : piece, placement)) {
    const cells = draft.cells(layerFor(block.source.id));
    if (!cells) continue;
    const inside = rangeInScene(scene, cells.grid);
    cellLayers.add(cells.grid.id);
    forEachCell(block, cellFrom(cells.grid, placement), (column, row, value) => {
      // A move loses nothing, even where a layer's own grid takes a cell past the scene's edge.
      if (value && (!newId || rangeHolds(inside, column, row))) cells.set(column, row, value);
      else if (value) isClipped = true;
    });
  }

  const ids = new Map<number, number>();
  [...objectsById(piece).values()].forEach(({ object, layerId }, index) => {
    ids.set(object.id, objects[index].id);
    draft.setObject(withOwnSceneUnnamed(objects[index], scene.id), layerFor(layerId));
  });

  const placer = new Placer(piece, scene, placement);
  const bases = [...(scene.prefabBases ?? [])];
  const isHeld = (id: number) => id === PAINTED_AREAS || piece.layers.some((layer) => layer.id === id);
  const added = [...lifted].map(([{ instance, base }, overrides]) => {
    // An object that the instance has deleted keeps a place, for Reset.
    const idOf = (id: number) => ids.get(id) ?? (newId ? draft.objectIdFrom(id, newId()) : id);
    const moved = {
      id: newId?.() ?? instance.id,
      base: baseFor(bases, base).id,
      ...placementIn(placer, placement, instance),
      layers: instance.layers.map(({ id, on }) => ({ id, on: isHeld(on) ? layerFor(on) : on })),
      objects: Object.fromEntries(Object.entries(instance.objects).map(([own, id]) => [own, idOf(id)])),
    };
    return layCells(draft, moved, base, overrides);
  });
  const instances = [...(scene.instances ?? []), ...added];
  enforceLimit('instances', instances.length);
  return {
    scene: added.length ? withInstances(draft.finish(), instances, bases) : draft.finish(),
    /** What the piece has become, but for its boxes. */
    portion: { cellLayers: [...cellLayers], objects: [...ids.values()], instances: added.map(({ id }) => id) },
    /** Whether some of its cells would lie outside the scene, and were left out. */
    isClipped,
  };
}

export type Put = ReturnType<typeof put>;

/** Puts a piece back into the `rest` of the scene that it was taken from. All in it keeps its id. */
export function putBack(rest: Scene, piece: Piece, placement: Placement, chosen: LayerChoices = new Map()): Put {
  const own = new Map([...piece.layers.map(({ id }) => [id, id] as const), ...chosen]);
  return put(rest, piece, placement, placedObjectsOf(piece, rest, placement), own);
}

export type CopiedPiece = { piece: Piece } & Pick<CopiedObjects, 'isCut' | 'pastedAt'>;

export interface PastedPiece extends Pick<Paste, 'project' | 'lostReferences'>, Omit<Put, 'scene'> {
  /** What the clipboard is to hold from now on. */
  copied: CopiedPiece;
}

/** Nothing can be saved or baked with an area type or a surface that was deleted while the piece was on the clipboard. */
export function withLivingTypes(project: Project, scene: Scene, piece: Piece): Piece {
  const living = elementVisitor(['areaType', 'surface'], (reference, kind) => {
    if (findReferred(elementsOf(project, kind), reference)) return reference;
    return kind === 'areaType' ? scene.defaultArea : null;
  });
  return mapScene(mapScene(piece, followReplacements(project)), living);
}

/** Puts down a copy, whose references among its own objects stay within it. */
export function pastePiece(
  project: Project,
  scene: Scene,
  { piece, ...history }: CopiedPiece,
  placement: Placement,
  chosen: LayerChoices = new Map(),
): PastedPiece {
  const objects = placedObjectsOf(piece, scene, placement);
  const paste = preparePaste(project, scene, { ...history, sceneId: piece.id, objects });
  const here = scenesAndPrefabs(paste.project).find(({ id }) => id === scene.id) ?? scene;
  const { scene: filled, ...outcome } = put(
    here,
    withLivingTypes(project, scene, piece),
    placement,
    paste.objects,
    chosen,
    idMaker(scene.instances ?? []),
  );
  const pasted = changeScene(paste.project, scene.id, () => filled);
  return {
    ...outcome,
    // A prefab may have changed, or gone, since its instance was copied.
    project: piece.instances ? followPrefabs(retile(pasted, project)) : pasted,
    lostReferences: paste.lostReferences,
    copied: { piece, isCut: history.isCut, pastedAt: paste.copied.pastedAt },
  };
}

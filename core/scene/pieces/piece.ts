// Pieces of level, and the places in the document that hold them.

import type { Project, SavedStamp, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { type InstanceLayer, PAINTED_AREAS, type PrefabInstance } from './instance.ts';

/**
 * A piece of level: cells on any layers, painted areas and objects. It is a small scene, so whatever reads, draws or
 * edits a scene works on it. Its id is the scene id of the references that stay inside it.
 */
export type Piece = Scene;

/** Changes the prefabs and the stamps' variations. */
export function mapPieces(project: Project, change: (piece: Piece) => Piece): Project {
  const inStamp = (stamp: SavedStamp) =>
    withFields(stamp, {
      variations: mapShared(stamp.variations, (each) => withFields(each, { piece: change(each.piece) })),
    });
  return withFields(project, {
    prefabs: project.prefabs && mapShared(project.prefabs, change),
    stamps: project.stamps && mapShared(project.stamps, inStamp),
  });
}

export function mapBases(scene: Scene, change: (piece: Piece) => Piece): Scene {
  if (!scene.prefabBases) return scene;
  const prefabBases = mapShared(scene.prefabBases, (base) => withFields(base, { piece: change(base.piece) }));
  return withFields(scene, { prefabBases });
}

/** The prefabs and the stamps' variations. */
export function piecesOf({ prefabs = [], stamps = [] }: Project): Piece[] {
  return [...prefabs, ...stamps.flatMap(({ variations }) => variations.map(({ piece }) => piece))];
}

/** Changes each tile, or each painted area type, that lies under an instance. */
export function mapCovered(scene: Scene, kind: 'tiles' | 'areas', change: (value: number) => number): Scene {
  if (!scene.instances) return scene;
  const changed = (value: number) => value && change(value);
  const inLayer = (layer: InstanceLayer) =>
    (layer.on === PAINTED_AREAS) === (kind === 'areas') && layer.under?.some((value) => changed(value) !== value)
      ? { ...layer, under: layer.under.map(changed) }
      : layer;
  const instances = mapShared(scene.instances, (each) => withFields(each, { layers: mapShared(each.layers, inLayer) }));
  return withFields(scene, { instances });
}

/** Lists that are empty are left out, as are the bases that no instance has. */
export function withInstances(scene: Scene, instances: PrefabInstance[], bases = scene.prefabBases ?? []): Scene {
  const used = new Set(instances.map(({ base }) => base));
  const kept = bases.every(({ id }) => used.has(id)) ? bases : bases.filter(({ id }) => used.has(id));
  return withFields(scene, {
    instances: instances.length ? instances : undefined,
    prefabBases: kept.length ? kept : undefined,
  });
}

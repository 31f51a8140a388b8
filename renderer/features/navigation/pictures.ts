import type { ChunkPicture } from '../../../core/bake/mesh-data.ts';
import type { MeshChanges } from './queries/mesh-changes.ts';

/** An agent type's meshes, by `mesh index/chunk`. A chunk keeps its identity until it is rebaked. */
export type Pictures = ReadonlyMap<string, ChunkPicture>;

export const NO_PICTURES: Pictures = new Map();

export function withChanges(before: Pictures, { reset, pictures }: MeshChanges): Pictures {
  const kept = reset ? NO_PICTURES : before;
  if (!pictures.length) return kept;
  const changed = new Map(kept);
  for (const [key, picture] of pictures) changed.set(key, picture);
  return changed;
}

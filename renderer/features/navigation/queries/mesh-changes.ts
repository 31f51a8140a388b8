import { chunkPicture } from '../../../../core/bake/chunk-picture.ts';
import type { ChunkPicture } from '../../../../core/bake/mesh-data.ts';
import { findNamed } from '../../../../core/errors.ts';
import { sameItems } from '../../../../core/same-items.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

export interface MeshChanges {
  /** The viewer must drop the chunks that it was sent before. */
  reset: boolean;
  /** By a key that names the chunk among the agent type's meshes. */
  pictures: [key: string, picture: ChunkPicture][];
  polygonCount: number;
  regionCount: number;
  chunkCount: number;
  /** Spent on this update's bake. */
  milliseconds: number;
}

interface MeshQuestion {
  agent: string;
  viewer: string;
  /** A viewer that has dropped its pictures sends a new number, and then gets all the chunks. */
  epoch: number;
}

const sentByViewer = () => new Map<string, { epoch: number; meshes: readonly object[]; versions: number[][] }>();

/** The chunks of an agent type's meshes that have changed since the same `viewer` last asked. */
export function meshChanges(workerScene: WorkerScene, { agent, viewer, epoch }: MeshQuestion): MeshChanges {
  workerScene.bakeFor([findNamed(workerScene.project.agentTypes, agent, 'agent type')]);
  const meshes = workerScene.live.meshesFor(agent);
  const milliseconds = workerScene.takeBakeMilliseconds();

  const memory = workerScene.memory(sentByViewer);
  const sent = memory.get(viewer);
  const kept = sent?.epoch === epoch && sameItems(meshes, sent.meshes);
  const versions = kept ? sent.versions : meshes.map((): number[] => []);
  memory.set(viewer, { epoch, meshes, versions });

  const changes: MeshChanges = {
    reset: !kept,
    pictures: [],
    polygonCount: 0,
    regionCount: 0,
    chunkCount: 0,
    milliseconds,
  };
  for (const [index, mesh] of meshes.entries()) {
    changes.polygonCount += mesh.polygonCount;
    changes.regionCount += mesh.regionCount;
    changes.chunkCount += mesh.chunkCount;
    for (let chunk = 0; chunk < mesh.chunkCount; chunk++) {
      if (versions[index][chunk] === mesh.chunkVersion(chunk)) continue;
      versions[index][chunk] = mesh.chunkVersion(chunk);
      changes.pictures.push([`${index}/${chunk}`, chunkPicture(mesh, chunk)]);
    }
  }
  return changes;
}

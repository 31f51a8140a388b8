import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';
import { type MeshChanges, meshChanges } from './mesh-changes.ts';

/** What has changed in the meshes of every agent type, by its id. */
export function bodySizes(
  workerScene: WorkerScene,
  { epoch }: { epoch: number },
): [agentId: number, changes: MeshChanges][] {
  const { agentTypes } = workerScene.project;
  workerScene.bakeFor(agentTypes);
  return agentTypes.map(({ id, name }) => [id, meshChanges(workerScene, { agent: name, viewer: `size ${id}`, epoch })]);
}

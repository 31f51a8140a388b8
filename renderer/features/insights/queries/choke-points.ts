import { type ChokePoints, findChokePoints } from '../../../../core/insights/chokes/choke-points.ts';
import { defineSlicedJob } from '../../../kernel/workers/sliced-job.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

const job = defineSlicedJob<ChokePoints>();

export function chokePoints(workerScene: WorkerScene, { agent }: { agent: string }): ChokePoints {
  const { agentTypes } = workerScene.project;
  // Gaps are measured on the mesh of a point.
  workerScene.bakeFor([
    ...agentTypes,
    ...agentTypes.filter(({ name }) => name === agent).map((own) => ({ ...own, radius: 0 })),
  ]);
  return job(workerScene, [agent], () => findChokePoints(workerScene.live, agent));
}

import { findProjectProblems, findSceneProblems, type Problem } from '../../../../core/checks/check-project.ts';
import { prepareLockCheck } from '../../../../core/checks/locks/lock-checks.ts';
import { defineSlicedJob } from '../../../kernel/workers/sliced-job.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

/** The problems of any scene of the project, in view or not, dismissed or not. */
export function problems(workerScene: WorkerScene, { sceneId }: { sceneId: number }): Problem[] {
  const checked = workerScene.ofScene(sceneId);
  checked.bakeFor(checked.project.agentTypes);
  prepareLockCheck(checked.live);
  return findSceneProblems(checked.live);
}

const projectJob = defineSlicedJob<Problem[]>();

export function projectProblems(workerScene: WorkerScene, _: null): Problem[] {
  return projectJob(workerScene, [], () => findProjectProblems(workerScene.project));
}

import { findSceneProblems, type Problem } from '../../../../core/checks/check-project.ts';
import { checkRules } from '../../../../core/checks/npc-checks.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

/** The problems of any scene of the project, in view or not, dismissed or not. */
export function problems(workerScene: WorkerScene, { sceneId }: { sceneId: number }): Problem[] {
  const checked = workerScene.ofScene(sceneId);
  checked.bakeFor(checked.project.agentTypes);
  return findSceneProblems(checked.live);
}

export function ruleProblems({ project }: WorkerScene, _: null): Problem[] {
  return checkRules(project);
}

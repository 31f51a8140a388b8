import { checkScene, type Problem } from '../../../core/checks/check-project.ts';
import type { World } from '../world.ts';

/** The problems of any scene of the project, in view or not. */
export function problems(world: World, { sceneId }: { sceneId: number }): Problem[] {
  const checked = world.ofScene(sceneId);
  checked.bakeFor(checked.project.agentTypes);
  return checkScene(checked.live);
}

import { findNamed } from '../../../../core/errors.ts';
import type { Path, Point } from '../../../../core/navigation/types.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

export interface FoundRoute {
  path: Path;
  /** As they were asked for. The path's own may have moved onto the mesh. */
  start: Point;
  goal: Point;
  /** Of the body that it was found for. */
  radius: number;
  milliseconds: number;
}

export function route(
  workerScene: WorkerScene,
  { agent, start, goal }: { agent: string; start: Point; goal: Point },
): FoundRoute {
  const agentType = findNamed(workerScene.project.agentTypes, agent, 'agent type');
  workerScene.bakeFor([agentType]);
  const navigator = workerScene.live.navigator(agent);
  // Catching up with an edit is no part of the query's time.
  navigator.space();
  const started = performance.now();
  const path = navigator.findPath(start, goal);
  return { path, start, goal, radius: agentType.radius, milliseconds: performance.now() - started };
}

import { findNamed } from '../../../../core/errors.ts';
import type { Path, Point } from '../../../../core/navigation/types.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

export interface FoundRoute {
  path: Path;
  /** The requested ends. The path's own ends may have been moved onto the mesh. */
  start: Point;
  goal: Point;
  /** The radius of the body that the route is for. */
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
  // Updates the graph first, so that this work is not counted in the query's time.
  navigator.space();
  const started = performance.now();
  const path = navigator.findPath(start, goal);
  return { path, start, goal, radius: agentType.radius, milliseconds: performance.now() - started };
}

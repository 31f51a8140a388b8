import type { Explanation, Path, Point } from '../../../../core/navigation/types.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';
import { route } from './route.ts';

export interface ComparedRoute extends Omit<Path, 'points'> {
  agentId: number;
  /** The time to walk the route at the agent type's speed. */
  seconds: number;
  /** The query's fastest time. */
  milliseconds: number;
  /** Why it fails, if it does. */
  explanation: Explanation | null;
}

/** The query is timed several times: the first run also builds the graph, and any run may be interrupted. */
const MAX_TRIES = 4;
/** A query slower than this, not counting the first run, is not repeated. */
const MAX_REPEATED_MILLISECONDS = 200;

function quickest(ask: () => ReturnType<typeof route>): ReturnType<typeof route> {
  let best = ask();
  for (let tries = 1; tries < MAX_TRIES; tries++) {
    const next = ask();
    if (next.milliseconds < best.milliseconds) best = next;
    if (best.milliseconds > MAX_REPEATED_MILLISECONDS) break;
  }
  return best;
}

/** The route of every agent type between the same two ends. */
export function compareRoutes(
  workerScene: WorkerScene,
  { start, goal }: { start: Point; goal: Point },
): ComparedRoute[] {
  const { agentTypes } = workerScene.project;
  workerScene.bakeFor(agentTypes);
  return agentTypes.map(({ id, name, speed }) => {
    const { path, milliseconds } = quickest(() => route(workerScene, { agent: name, start, goal }));
    const { status, length, cost } = path;
    const explanation = status === 'complete' ? null : workerScene.live.navigator(name).explain(start, goal);
    return { agentId: id, status, length, cost, seconds: length && length / speed, milliseconds, explanation };
  });
}

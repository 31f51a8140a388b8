import type { Explanation, Path, Point } from '../../../../core/navigation/types.ts';
import type { WorkerScene } from '../../../kernel/workers/worker-scene.ts';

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

function quickest(findPath: () => Path): { path: Path; milliseconds: number } {
  let milliseconds = Infinity;
  for (let tries = 1; ; tries++) {
    const started = performance.now();
    const path = findPath();
    milliseconds = Math.min(milliseconds, performance.now() - started);
    if (tries === MAX_TRIES || (tries > 1 && milliseconds > MAX_REPEATED_MILLISECONDS)) return { path, milliseconds };
  }
}

/** The route of every agent type between the same two ends. */
export function compareRoutes(
  workerScene: WorkerScene,
  { start, goal }: { start: Point; goal: Point },
): ComparedRoute[] {
  const { agentTypes } = workerScene.project;
  workerScene.bakeFor(agentTypes);
  return agentTypes.map(({ id, name, speed }) => {
    const navigator = workerScene.live.navigator(name);
    const { path, milliseconds } = quickest(() => navigator.findPath(start, goal));
    const { status, length, cost } = path;
    const explanation = status === 'complete' ? null : navigator.explain(start, goal);
    return { agentId: id, status, length, cost, seconds: length && length / speed, milliseconds, explanation };
  });
}

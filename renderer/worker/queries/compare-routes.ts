import type { Explanation, Path, Point } from '../../../core/navigation/types.ts';
import type { World } from '../world.ts';
import { route } from './route.ts';

export interface ComparedRoute extends Omit<Path, 'points'> {
  agentId: number;
  /** To walk its length at the agent type's speed. */
  seconds: number;
  /** Spent on the query, asked a second time. */
  milliseconds: number;
  /** Why it fails, if it does. */
  explanation: Explanation | null;
}

/** The route of every agent type between the same two ends. */
export function compareRoutes(world: World, { start, goal }: { start: Point; goal: Point }): ComparedRoute[] {
  const { agentTypes } = world.project;
  world.bakeFor(agentTypes);
  return agentTypes.map(({ id, name, speed }) => {
    // The first query after an edit also builds the graph that later ones reuse, so a game's cost is the second's.
    route(world, { agent: name, start, goal });
    const { path, milliseconds } = route(world, { agent: name, start, goal });
    const { status, length, cost } = path;
    const explanation = status === 'complete' ? null : world.live.navigator(name).explain(start, goal);
    return { agentId: id, status, length, cost, seconds: length && length / speed, milliseconds, explanation };
  });
}

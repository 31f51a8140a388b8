// Lets many pursuers of one NPC head for the same recent position of it, so that one search serves them all.
import { distance } from '../../geometry/point.ts';
import { SharedGoal } from '../../navigation/search/shared-goal.ts';
import type { Point } from '../../navigation/types.ts';
import { pointOf } from '../scenes/location.ts';
import type { SimScene } from '../scenes/sim-scene.ts';
import type { ChaseTarget, Goal } from './goal.ts';
import type { Walker } from './walker.ts';

/** A shared search costs about as much as this many single ones, so it starts only after as many. */
const SEARCHES_BEFORE_SHARING = 16;
/** A mark may lie this share of the pursuer's distance from the target. A pursuer plans again at twice that. */
const LAG = 1 / 16;
const MOST_MARKS = 8;

interface Mark {
  simScene: SimScene;
  at: Point;
  searches: number;
  shared: SharedGoal;
}

/** The positions at which each chase target was planned for, the oldest first. */
const trails = new WeakMap<ChaseTarget, Mark[]>();

/** The mark to head for, or null if the walker should search alone. The oldest that will do has the largest tree. */
export function markFor({ body, context }: Walker, goal: Goal): Mark | null {
  const { chaseTarget, simScene } = goal;
  if (!chaseTarget) return null;
  const marks = (trails.get(chaseTarget) ?? []).filter((each) => each.simScene === simScene);
  const lag = body.radius + LAG * distance(body, goal);
  let mark = marks.find(({ at }) => distance(at, goal) <= lag);
  if (!mark) {
    mark = { simScene, at: pointOf(goal), searches: 0, shared: new SharedGoal(context.planner.meter) };
    trails.set(chaseTarget, [...marks, mark].slice(-MOST_MARKS));
  }
  return ++mark.searches > SEARCHES_BEFORE_SHARING ? mark : null;
}

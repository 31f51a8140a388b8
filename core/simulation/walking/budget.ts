// Work that may take several steps. It is a generator, which yields when the step's budget is spent.
import { startSearch } from '../../navigation/find-path.ts';
import type { SharedGoal } from '../../navigation/search/shared-goal.ts';
import type { Work, WorkMeter } from '../../navigation/search/work-meter.ts';
import type { Path, Point } from '../../navigation/types.ts';
import type { WalkableSpace } from '../../navigation/walkable-space/walkable-space.ts';
import type { Walker } from './walker.ts';

/** In a meter's units: to find a route besides its search, and to straighten or check one point of it. */
export const ROUTE_WORK = { route: 16, point: 4 };
/** Each new start may overspend by this much more of a step's budget, so that endless changes cannot starve it. */
const RESTART_SHARE = 1 / 8;

export interface Attempt<Result> {
  work: Work<Result>;
  /** Whether what it has found so far is out of date. */
  isStale(): boolean;
}

/** Runs an attempt to its end, and starts over whenever it has gone stale between two steps. */
export function* untilDone<Result>(meter: WorkMeter, begin: () => Attempt<Result>): Work<Result> {
  for (let attempt = begin(), restarts = 0; ; ) {
    const step = attempt.work.next();
    if (step.done) return step.value;
    yield;
    if (!attempt.isStale()) continue;
    meter.limit += restarts++ * RESTART_SHARE * meter.granted;
    attempt = begin();
  }
}

/** Runs a query in the walker's walkable space. */
export function inSpaceOf<Result>(walker: Walker, query: (space: WalkableSpace) => Work<Result>): Work<Result> {
  return untilDone(walker.context.planner.meter, () => {
    const { space } = walker;
    const { revision } = space;
    return { work: query(space), isStale: () => walker.space !== space || space.revision !== revision };
  });
}

export function searchPath(walker: Walker, from: Point, to: Point, partial: boolean, shared?: SharedGoal): Work<Path> {
  const { meter } = walker.context.planner;
  return inSpaceOf(walker, function* (space) {
    const search = startSearch(() => space, meter, from, to, partial, shared);
    for (; ; yield) {
      const path = search.advance(Math.max(1, meter.limit - meter.spent));
      if (!path) continue;
      meter.count(ROUTE_WORK.route + ROUTE_WORK.point * path.points.length);
      return path;
    }
  });
}

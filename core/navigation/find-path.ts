import { InputError } from '../errors.ts';
import { nearestOf, nearestSpot } from './ground/nearest.ts';
import { isOpenSpot, type Spot } from './ground/spot.ts';
import { pathOf, RouteSearch } from './search/route-search.ts';
import type { Territory } from './territory/territory.ts';
import type { Path, PathSearch, Point } from './types.ts';

function noPath(status: 'unreachable' | 'off-mesh'): Path {
  return { status, points: [], length: 0, cost: 0 };
}

/** One request for a path, from placing its ends to its answer. It holds only while the scene stays the same. */
class PathRequest {
  readonly revision: number;
  private readonly search: RouteSearch | null = null;
  private readonly status: Path['status'];

  constructor(
    readonly territory: Territory,
    from: Point,
    to: Point,
    partial: boolean,
  ) {
    this.revision = territory.revision;
    const [placed, ends] = [territory.snap(from), territory.snap(to)];
    const starts = placed.filter(isOpenSpot);
    let goals = ends.filter((end) => territory.connects(starts, end));
    if (goals.length) this.status = 'complete';
    else if (partial && starts.length) {
      goals = nearestReachable(territory, starts, to);
      this.status = 'partial';
    } else this.status = placed.length && ends.length ? 'unreachable' : 'off-mesh';
    if (goals.length) this.search = new RouteSearch(territory, starts, goals);
  }

  advance(budget: number): Path | null {
    const { search, status } = this;
    if (status === 'unreachable' || status === 'off-mesh') return noPath(status);
    if (search && !search.advance(budget)) return null;
    return search?.route ? pathOf(this.territory, search.route, status) : noPath('unreachable');
  }
}

export function nearestReachable(territory: Territory, starts: readonly Spot[], goal: Point): Spot[] {
  const spots = territory.fields.map((field) => nearestSpot(field, goal, territory.reachOf(starts, field)));
  return nearestOf(spots, goal);
}

export function findPath(territory: Territory, from: Point, to: Point, partial = false): Path {
  return new PathRequest(territory, from, to, partial).advance(Infinity) ?? noPath('unreachable');
}

export function isReachable(territory: Territory, from: Point, to: Point): boolean {
  const starts = territory.snap(from);
  return territory.snap(to).some((goal) => territory.connects(starts, goal));
}

/** `current` gives the territory as it is at each call. */
export function startSearch(current: () => Territory, from: Point, to: Point, partial = false): PathSearch {
  const [start, goal] = [{ ...from }, { ...to }];
  let request = new PathRequest(current(), start, goal, partial);
  return {
    advance(budget) {
      if (!(budget >= 1)) throw new InputError(`A search's budget must be at least 1, not ${budget}.`);
      const territory = current();
      const isStale = territory !== request.territory || territory.revision !== request.revision;
      if (isStale) request = new PathRequest(territory, start, goal, partial);
      return request.advance(budget);
    },
  };
}

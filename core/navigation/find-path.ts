import { InputError } from '../errors.ts';
import { isOpenMeshPoint, type MeshPoint } from './ground/mesh-point.ts';
import { nearestMeshPoint, nearestOf } from './ground/nearest.ts';
import { pathOf } from './search/path-of.ts';
import { RouteSearch } from './search/route-search.ts';
import type { SharedGoal } from './search/shared-goal.ts';
import type { WorkMeter } from './search/work-meter.ts';
import type { Path, PathSearch, Point } from './types.ts';
import type { WalkableSpace } from './walkable-space/walkable-space.ts';

function noPath(status: 'unreachable' | 'off-mesh'): Path {
  return { status, points: [], length: 0, cost: 0 };
}

/** One path request, from snapping its ends to the result. It is valid only while the scene does not change. */
class PathRequest {
  readonly revision: number;
  private readonly search: RouteSearch | null = null;
  private readonly status: Path['status'];

  constructor(
    readonly space: WalkableSpace,
    from: Point,
    to: Point,
    partial: boolean,
    meter: WorkMeter | null,
    shared?: SharedGoal,
  ) {
    this.revision = space.revision;
    const [placed, ends] = [space.snap(from), space.snap(to)];
    const starts = placed.filter(isOpenMeshPoint);
    let goals = ends.filter((end) => space.connects(starts, end));
    if (goals.length) this.status = 'complete';
    else if (partial && starts.length) {
      goals = nearestReachable(space, starts, to);
      this.status = 'partial';
    } else this.status = placed.length && ends.length ? 'unreachable' : 'off-mesh';
    if (goals.length) this.search = new RouteSearch(space, starts, goals, meter, Infinity, shared);
  }

  advance(workLimit: number): Path | null {
    const { search, status } = this;
    if (status === 'unreachable' || status === 'off-mesh') return noPath(status);
    if (search && !search.advance(workLimit)) return null;
    return search?.route ? pathOf(this.space, search.route, status) : noPath('unreachable');
  }
}

export function nearestReachable(space: WalkableSpace, starts: readonly MeshPoint[], goal: Point): MeshPoint[] {
  const meshPoints = space.fields.map((field) => nearestMeshPoint(field, goal, space.reachOf(starts, field)));
  return nearestOf(meshPoints, goal);
}

export function findPath(space: WalkableSpace, from: Point, to: Point, partial = false): Path {
  return new PathRequest(space, from, to, partial, null).advance(Infinity) ?? noPath('unreachable');
}

export function isReachable(space: WalkableSpace, from: Point, to: Point): boolean {
  const starts = space.snap(from);
  return space.snap(to).some((goal) => space.connects(starts, goal));
}

/** `current` gives the walkable space as it is at each call. */
export function startSearch(
  current: () => WalkableSpace,
  meter: WorkMeter,
  from: Point,
  to: Point,
  partial = false,
  shared?: SharedGoal,
): PathSearch {
  const [start, goal] = [{ ...from }, { ...to }];
  let request = new PathRequest(current(), start, goal, partial, meter, shared);
  return {
    advance(budget) {
      if (!(budget >= 1)) throw new InputError(`A search's budget must be at least 1, not ${budget}.`);
      const space = current();
      const isStale = space !== request.space || space.revision !== request.revision;
      if (isStale) request = new PathRequest(space, start, goal, partial, meter, shared);
      return request.advance(meter.spent + budget);
    },
  };
}

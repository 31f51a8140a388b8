import { distance, turn } from '../../geometry/point.ts';
import { COLLINEAR } from '../ground/tolerances.ts';
import type { Path, PathPoint } from '../types.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';
import type { Route, RoutePoint } from './route-point.ts';

/** A route as a game gets it, without the points at which it does not bend. */
export function pathOf(space: WalkableSpace, { routePoints, cost }: Route, status: 'complete' | 'partial'): Path {
  const points: PathPoint[] = [];
  let length = 0;
  for (let i = 0; i < routePoints.length; i++) {
    const { meshPoint, link } = routePoints[i];
    if (i && !routePoints[i - 1].link) length += distance(routePoints[i - 1].meshPoint, meshPoint);
    const point: PathPoint = space.pointOf(meshPoint);
    if (link) point.link = link.definition.source.name;
    const last = i ? points[points.length - 1] : null;
    if (last && !last.link && last.x === point.x && last.y === point.y) points.pop();
    else if (!link && isPassedStraight(routePoints, i)) continue;
    points.push(point);
    if (link) for (const bend of link.bends) points.push({ ...point, ...bend });
  }
  return { status, points, length, cost };
}

function isPassedStraight(routePoints: readonly RoutePoint[], i: number): boolean {
  if (i === 0 || i === routePoints.length - 1 || routePoints[i - 1].link) return false;
  const from = routePoints[i - 1].meshPoint;
  const via = routePoints[i].meshPoint;
  const to = routePoints[i + 1].meshPoint;
  const goesOn = (via.x - from.x) * (to.x - via.x) + (via.y - from.y) * (to.y - via.y) > 0;
  return goesOn && Math.abs(turn(from, via, to)) <= COLLINEAR * COLLINEAR;
}

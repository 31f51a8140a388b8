import { between, distance, nearestFraction } from '../../geometry/point.ts';
import { type MeshPoint, meshPointIn } from '../../navigation/ground/mesh-point.ts';
import { castRay, straightCost } from '../../navigation/ground/ray.ts';
import { type Body, type Corner, cornerAt } from '../crowd/body.ts';

/** How many legs back along its route a pushed body looks for a point that it can walk straight to. */
const MOST_LEGS_BACK = 6;
/** A short cut may cost this fraction more, to allow for rounding in ray casts. */
const SAME_COST = 1e-6;

/** Heads a body that has left its route for the best point of the route in view. Returns false if none is in view. */
export function rejoinRoute(body: Body, meshPoint: MeshPoint): boolean {
  const { corners } = body;
  const before = body.next;
  while (body.next + 1 < corners.length && canSkip(body, meshPoint, corners[body.next], corners[body.next + 1]))
    body.next++;
  if (body.next > before || straightCost(meshPoint, corners[before]) < Infinity) return true;
  for (let leg = before; leg > Math.max(0, before - MOST_LEGS_BACK) && corners[leg - 1].link === undefined; leg--) {
    const [from, to] = [corners[leg - 1], corners[leg]];
    const nearest = nearestFraction(body, from, to);
    const ahead = Math.min(1, nearest + (2 * body.radius + 2) / (distance(from, to) || 1));
    const inView = [ahead, nearest]
      .map((share) => between(from, to, share))
      .find((at) => straightCost(meshPoint, at) < Infinity);
    if (!inView) continue;
    const corner = cornerAt({ ...inView, surface: to.surface }, false, to.viasBehind);
    corner.distanceToEnd = to.distanceToEnd + distance(inView, to);
    body.corners = corners.toSpliced(leg, 0, corner);
    body.next = leg;
    return true;
  }
  return false;
}

function canSkip(body: Body, meshPoint: MeshPoint, corner: Corner, after: Corner): boolean {
  if (corner.link !== undefined || (corner.mustVisit && distance(body, corner) > 2 * body.radius + 2)) return false;
  const direct = straightCost(meshPoint, after);
  const { field } = meshPoint;
  if (direct === Infinity || field.minRate === field.maxRate) return direct < Infinity;
  const toCorner = castRay(meshPoint, corner.x, corner.y);
  const onward = straightCost(meshPointIn(field, toCorner.polygon, toCorner.x, toCorner.y), after);
  // Near the corner, cutting across a little expensive ground is better than queueing for one point.
  const allowance = distance(body, corner) <= 2 * body.radius ? body.radius * field.maxRate : 0;
  return direct <= (toCorner.cost + onward) * (1 + SAME_COST) + allowance;
}

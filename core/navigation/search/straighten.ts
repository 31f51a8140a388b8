// The graph crosses a border only at its nodes. Afterwards, each crossing slides to where it is cheapest.
import { between, distance } from '../../geometry/point.ts';
import { rateAlong } from '../graph/gates.ts';
import type { CostField } from '../ground/cost-field.ts';
import { fanAround, meshPointIn } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { meshPointAt } from '../ground/snap.ts';
import { AT_VERTEX } from '../ground/tolerances.ts';
import { Refraction } from './refraction.ts';
import { type Route, type RoutePoint, routeThrough } from './route-point.ts';

const MAX_PASSES = 6;
/** Raycasts are the slow part, so they check only a change that should save this share of the route's cost. */
const MIN_SAVING = 1e-3;
/** A point tries these fractions of the move to its best position, in case the full move is blocked. */
const SLIDES = [1, 0.5];

const refraction = new Refraction();

/** Each change is checked with raycasts, so none passes through a wall or misses expensive ground. */
export function straighten({ routePoints, cost }: Route): Route {
  const minSaving = MIN_SAVING * cost;
  let waiting = routePoints;
  for (let pass = 0; pass < MAX_PASSES && waiting.length; pass++) {
    const disturbed: RoutePoint[] = [];
    for (let i = 1; i < routePoints.length - 1; i++) {
      if (pass && !waiting.includes(routePoints[i])) continue;
      const before = routePoints[i - 1];
      const after = routePoints[i + 1];
      if (pass && dropIfRedundant(routePoints, i, minSaving)) i--;
      else if (!slide(before, routePoints[i], after, minSaving)) continue;
      disturbed.push(before, routePoints[i], after);
    }
    waiting = disturbed;
  }
  return routeThrough(routePoints);
}

/** The border edges that a point on a border can slide along. */
function bordersAt(field: CostField, { meshPoint }: RoutePoint, border: number): number[] {
  const { x, y, next, twin, polygonOf } = field.mesh;
  const isAt = (edge: number) => Math.abs(x[edge] - meshPoint.x) + Math.abs(y[edge] - meshPoint.y) <= AT_VERTEX;
  if (!isAt(border) && !isAt(next[border])) return [border, twin[border]];
  return fanAround(field, isAt(border) ? border : next[border]).filter(
    (edge) => field.rateAcross(edge) !== Infinity && field.rateAcross(edge) !== field.rate[polygonOf[edge]],
  );
}

function slide(before: RoutePoint, point: RoutePoint, after: RoutePoint, minSaving: number): boolean {
  const { meshPoint, border } = point;
  if (border === undefined) return false;
  const { field } = meshPoint;
  const { x, y, next, polygonOf } = field.mesh;
  const [from, to] = [before.meshPoint, after.meshPoint];
  for (const edge of bordersAt(field, point, border)) {
    const rateBefore = before.onward / distance(from, meshPoint) || rateAlong(field, edge);
    const rateAfter = point.onward / distance(meshPoint, to) || rateAlong(field, edge);
    if (!(refraction.slide(meshPoint, x[next[edge]], y[next[edge]], from, rateBefore, to, rateAfter) > minSaving))
      continue;
    for (const fraction of SLIDES) {
      const place = between(meshPoint, refraction, fraction);
      const moved = meshPointIn(field, polygonOf[edge], place.x, place.y);
      const limit = before.onward + point.onward;
      const there = straightCost(moved, from);
      const onward = there < limit ? straightCost(moved, to) : Infinity;
      if (there + onward >= limit) continue;
      before.onward = there;
      point.onward = onward;
      point.meshPoint = moved;
      point.border = edge;
      return true;
    }
  }
  return false;
}

/** After a neighbour has moved, the route may have no more need to bend at a point. */
function dropIfRedundant(routePoints: RoutePoint[], i: number, minSaving: number): boolean {
  const [before, point, after] = [routePoints[i - 1], routePoints[i], routePoints[i + 1]];
  if (before.link || point.link) return false;
  const legs = [distance(before.meshPoint, point.meshPoint), distance(point.meshPoint, after.meshPoint)];
  const cost = before.onward + point.onward;
  const shortening = 1 - distance(before.meshPoint, after.meshPoint) / (legs[0] + legs[1]);
  const changesRate = Math.abs(before.onward * legs[1] - point.onward * legs[0]) > MIN_SAVING * cost * legs[0];
  if (legs[0] && legs[1] && (changesRate || !(shortening * cost > minSaving))) return false;
  const from = meshPointAt(before.meshPoint.field, before.meshPoint);
  const direct = from ? straightCost(from, after.meshPoint) : Infinity;
  if (direct > cost) return false;
  before.onward = direct;
  routePoints.splice(i, 1);
  return true;
}

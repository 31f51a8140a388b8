import { between, distance } from '../../geometry/point.ts';
import { meshPointIn } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { Refraction } from './refraction.ts';
import type { RoutePoint } from './route-point.ts';

const MAX_PASSES = 6;
/** A pass that saves less than this fraction of the cost is the last. */
const MIN_PASS_SAVING = 1e-4;
/** A point tries these fractions of the move to its best position, in case the full move is blocked. */
const SLIDES = [1, 0.5, 0.25];
/** The relative rounding error in a sum of costs. */
const ROUNDING = 1e-9;

function legCost(from: RoutePoint, to: RoutePoint): number {
  return from.link ? from.link.cost : straightCost(from.meshPoint, to.meshPoint);
}

/**
 * Slides each crossing point along its border and removes unnecessary points, in place. Each change is checked with
 * raycasts, so none passes through a wall or expensive ground. Returns the route's cost.
 */
export function straighten(routePoints: RoutePoint[]): number {
  const legs = routePoints.slice(1).map((routePoint, i) => legCost(routePoints[i], routePoint));
  const total = () => legs.reduce((sum, cost) => sum + cost, 0);
  const refraction = new Refraction(12);
  for (let pass = 0, before = Infinity; pass < MAX_PASSES && total() < before * (1 - MIN_PASS_SAVING); pass++) {
    before = total();
    for (let i = 1; i < routePoints.length - 1; i++) slide(routePoints, legs, i, refraction);
    for (let i = routePoints.length - 2; i > 0; i--) dropIfRedundant(routePoints, legs, i, pass === 0);
  }
  for (let i = routePoints.length - 2; i > 0; i--) dropIfRedundant(routePoints, legs, i, false);
  return total();
}

function slide(routePoints: RoutePoint[], legs: number[], i: number, refraction: Refraction): void {
  const { meshPoint, border } = routePoints[i];
  if (border === undefined) return;
  const { field } = meshPoint;
  const [from, to] = [routePoints[i - 1].meshPoint, routePoints[i + 1].meshPoint];
  const [start, end] = [field.mesh.startOf(border), field.mesh.endOf(border)];
  const middle = between(start, end, 0.5);
  refraction.setSegment(middle.x, middle.y, end.x - middle.x, end.y - middle.y);
  refraction.setSource(from.x, from.y, legs[i - 1] / distance(from, meshPoint) || field.minRate);
  const rateAfter = legs[i] / distance(meshPoint, to) || field.minRate;
  if (!Number.isFinite(refraction.costTo(to.x, to.y, rateAfter, Infinity, meshPoint))) return;
  for (const fraction of SLIDES) {
    const { x, y } = between(meshPoint, refraction, fraction);
    const moved = meshPointIn(field, field.mesh.polygonOf[border], x, y);
    const [before, after] = [straightCost(from, moved), straightCost(moved, to)];
    if (before + after >= legs[i - 1] + legs[i]) continue;
    routePoints[i] = { meshPoint: moved, border };
    legs.splice(i - 1, 2, before, after);
    return;
  }
}

function dropIfRedundant(routePoints: RoutePoint[], legs: number[], i: number, keepsBorderPoints: boolean): void {
  if (routePoints[i].link || routePoints[i - 1].link || (keepsBorderPoints && routePoints[i].border !== undefined))
    return;
  const direct = legCost(routePoints[i - 1], routePoints[i + 1]);
  if (direct > (legs[i - 1] + legs[i]) * (1 + ROUNDING)) return;
  routePoints.splice(i, 1);
  legs.splice(i - 1, 2, direct);
}

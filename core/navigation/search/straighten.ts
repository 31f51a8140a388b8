import { between, distance } from '../../geometry/point.ts';
import { meshPointIn } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { Refraction } from './refraction.ts';
import type { Stop } from './stops.ts';

const MOST_PASSES = 6;
/** A pass that saves less than this share of the cost is the last. */
const SETTLED = 1e-4;
/** How much of the way to its best place a stop tries to go, in turn, when something is in the way. */
const SLIDES = [1, 0.5, 0.25];
/** Rounding in a sum of costs, as a share of it. */
const ROUNDING = 1e-9;

function legCost(from: Stop, to: Stop): number {
  return from.hop ? from.hop.cost : straightCost(from.meshPoint, to.meshPoint);
}

/**
 * Slides each crossing along its border and drops needless stops, in place. Every change is priced by rays, so none
 * cuts through a wall or dear ground. Returns the route's cost.
 */
export function straighten(stops: Stop[]): number {
  const legs = stops.slice(1).map((stop, i) => legCost(stops[i], stop));
  const total = () => legs.reduce((sum, cost) => sum + cost, 0);
  const refraction = new Refraction(12);
  for (let pass = 0, before = Infinity; pass < MOST_PASSES && total() < before * (1 - SETTLED); pass++) {
    before = total();
    for (let i = 1; i < stops.length - 1; i++) slide(stops, legs, i, refraction);
    for (let i = stops.length - 2; i > 0; i--) dropIfNeedless(stops, legs, i, pass === 0);
  }
  for (let i = stops.length - 2; i > 0; i--) dropIfNeedless(stops, legs, i, false);
  return total();
}

function slide(stops: Stop[], legs: number[], i: number, refraction: Refraction): void {
  const { meshPoint, border } = stops[i];
  if (border === undefined) return;
  const { field } = meshPoint;
  const [from, to] = [stops[i - 1].meshPoint, stops[i + 1].meshPoint];
  const [start, end] = [field.mesh.startOf(border), field.mesh.endOf(border)];
  const middle = between(start, end, 0.5);
  refraction.setStretch(middle.x, middle.y, end.x - middle.x, end.y - middle.y);
  refraction.setSource(from.x, from.y, legs[i - 1] / distance(from, meshPoint) || field.leastRate);
  const rateAfter = legs[i] / distance(meshPoint, to) || field.leastRate;
  if (!Number.isFinite(refraction.costTo(to.x, to.y, rateAfter, Infinity, meshPoint))) return;
  for (const share of SLIDES) {
    const { x, y } = between(meshPoint, refraction, share);
    const moved = meshPointIn(field, field.mesh.polygonOf[border], x, y);
    const [before, after] = [straightCost(from, moved), straightCost(moved, to)];
    if (before + after >= legs[i - 1] + legs[i]) continue;
    stops[i] = { meshPoint: moved, border };
    legs.splice(i - 1, 2, before, after);
    return;
  }
}

function dropIfNeedless(stops: Stop[], legs: number[], i: number, keepsCrossings: boolean): void {
  if (stops[i].hop || stops[i - 1].hop || (keepsCrossings && stops[i].border !== undefined)) return;
  const direct = legCost(stops[i - 1], stops[i + 1]);
  if (direct > (legs[i - 1] + legs[i]) * (1 + ROUNDING)) return;
  stops.splice(i, 1);
  legs.splice(i - 1, 2, direct);
}

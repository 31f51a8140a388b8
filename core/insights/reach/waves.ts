import { magnitude, type Point } from '../../geometry/point.ts';
import { type Cone, coneContains } from '../../navigation/ground/sweep.ts';
import { COLLINEAR } from '../../navigation/ground/tolerances.ts';

/** The cheapest route to some point. */
export interface Arrival {
  cost: number;
  /** In map units, with its links. Costs choose a route but do not slow a body, so this gives the time. */
  length: number;
}

/** The routes that cross one polygon in straight lines from the point where they last turned. */
export interface Wave extends Point, Arrival {
  /** The directions in which the polygon is seen from that point. Null if the point is in the polygon. */
  cone: Cone | null;
}

export function covers({ x, y, cone }: Wave, pointX: number, pointY: number): boolean {
  return !cone || coneContains(cone, pointX - x, pointY - y);
}

/** The part of the wave that leaves its polygon between two points of an edge. It must touch that edge. */
export function waveThrough({ x, y, cost, length, cone }: Wave, start: Point, end: Point): Wave | null {
  let [lowX, lowY, highX, highY] = [start.x - x, start.y - y, end.x - x, end.y - y];
  if (lowX * highY - lowY * highX <= COLLINEAR) return null;
  if (cone && lowX * cone.lowY - lowY * cone.lowX > 0) ({ lowX, lowY } = cone);
  if (cone && cone.highX * highY - cone.highY * highX > 0) ({ highX, highY } = cone);
  return lowX * highY - lowY * highX > COLLINEAR ? { x, y, cost, length, cone: { lowX, lowY, highX, highY } } : null;
}

/** Infinity if no wave gets there. `rate` is that of the waves' polygon. */
export function costAt(waves: readonly Wave[], rate: number, x: number, y: number): number {
  let least = Infinity;
  for (const wave of waves) {
    if (wave.cost >= least || !covers(wave, x, y)) continue;
    least = Math.min(least, wave.cost + rate * magnitude(x - wave.x, y - wave.y));
  }
  return least;
}

/**
 * Routes whose costs differ by less than a walk of this many map units count as equally good, and their lengths are
 * blended. Routes cross a border between costs only at samples, which would otherwise show as teeth in the contours.
 */
const NEAR_TIE = 0.25;

/** The length of the cheapest route. */
export function lengthAt(waves: readonly Wave[], rate: number, x: number, y: number): number {
  const limit = costAt(waves, rate, x, y) + NEAR_TIE * rate;
  let sum = 0;
  let weights = 0;
  for (const wave of waves) {
    if (wave.cost >= limit || !covers(wave, x, y)) continue;
    const leg = magnitude(x - wave.x, y - wave.y);
    const weight = limit - wave.cost - rate * leg;
    if (weight <= 0) continue;
    sum += weight * (wave.length + leg);
    weights += weight;
  }
  return sum / weights;
}

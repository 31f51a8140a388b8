import type { Outline } from '../geometry/outline.ts';
import type { Ring } from '../geometry/overlay/clip.ts';
import { magnitude } from '../geometry/point.ts';
import { angleFromXAxis, directionAt, widestTurn } from '../geometry/trigonometry.ts';
import { STEPS_PER_UNIT } from './mesh-data.ts';
import { ringInSteps, toSteps } from './steps.ts';

/**
 * Solids are inflated by this much less than the radius, so that a gap of exactly a body's width keeps a strip of mesh.
 * It is half of the 0.05 map units that a route may come too near a solid.
 */
const EXACT_FIT_SLACK = 1 / 40;
/** The inflation for a body of radius 0. It gives lines a thickness, and closes the gap between solids that touch. */
const MIN_INFLATION = 1 / 64;
/** An arc is approximated by a polygon outside it, which turns by at most this angle at each corner. */
const MAX_TURN = Math.PI / 4;
/** How far those corners lie outside the true arc, as a fraction of its radius: about 8.2%. */
const CORNER_OVERSHOOT = 1 / directionAt(MAX_TURN / 2).x - 1;
/** The extra overshoot allowed around a circular solid, in map units. The mesh may lose 0.25 in all. */
const CIRCLE_OVERSHOOT = 0.15;
/** Keeps a right angle from being split in three by rounding. */
const ANGLE_SLACK = 1e-9;

function tangentOf(angle: number): number {
  const { x, y } = directionAt(angle);
  return y / x;
}

/** At a right angle, how far each side runs on past the corner, as a fraction of the inflation. */
const RIGHT_ANGLE_RUN = tangentOf(MAX_TURN / 2);

/** How far solids grow for a body of this radius, in map units. */
export function inflationFor(radius: number): number {
  return toSteps(Math.max(radius - EXACT_FIT_SLACK, MIN_INFLATION)) / STEPS_PER_UNIT;
}

/** Nothing further than this from a chunk can change its mesh. */
export function influenceOf(radius: number): number {
  return radius * (1 + CORNER_OVERSHOOT) + 1;
}

/** An inflated shape, in steps: the union of `rings` and `interior`. */
export interface Inflated {
  /** Their total winding number is never negative, so the rings of many shapes can share one label. */
  rings: Ring[];
  /** The inside of a polygon that may wind both ways. It needs a label of its own. */
  interior: Ring | null;
}

export function inflateOutline({ points, closed, radius }: Outline, inflation: number): Inflated {
  const reach = toSteps(radius + inflation);
  const overshoot = (inflation * CORNER_OVERSHOOT + CIRCLE_OVERSHOOT) * STEPS_PER_UNIT;
  const maxTurn = radius ? Math.min(MAX_TURN, widestTurn(reach, overshoot)) : MAX_TURN;
  const ring = ringInSteps(closed ? points : [...points, ...points.slice(1, -1).reverse()]);
  if (ring.length === 0) return { rings: [], interior: null };
  if (reach === 0) return { rings: [], interior: closed ? ring : null };
  if (ring.length === 2) return { rings: [circleAround(ring[0], ring[1], reach, maxTurn)], interior: null };

  const offset = (side: Ring) => offsetRing(side, reach, maxTurn);
  if (!closed || isConvexClockwise(ring)) return { rings: [offset(ring)], interior: null };
  const reversed = ringInSteps(points.toReversed());
  if (isConvexClockwise(reversed)) return { rings: [offset(reversed)], interior: null };
  // The two opposite rings cancel inside the shape, which leaves a band along its sides.
  return { rings: [offset(ring), offset(reversed)], interior: ring };
}

/** Inflates a ring whose inside is on its right, such as the boundary of a patch. */
export function inflateBoundary(ring: Ring, inflation: number): Ring {
  return offsetRing(ring, toSteps(inflation), MAX_TURN);
}

/**
 * Gives what `inflateBoundary` does, for a ring with only level and upright sides that turns at every point, such as
 * the boundary of traced tiles. Most walls are such, and whole numbers are much quicker before the code is optimised.
 */
export function inflateRightAngled(ring: Ring, inflation: number): Ring {
  const reach = toSteps(inflation);
  const run = Math.round(reach * RIGHT_ANGLE_RUN);
  const offset: Ring = [];
  const { length } = ring;
  let inX = Math.sign(ring[0] - ring[length - 2]);
  let inY = Math.sign(ring[1] - ring[length - 1]);
  let inLength = Math.abs(ring[0] - ring[length - 2] + ring[1] - ring[length - 1]);
  for (let i = 0; i < length; i += 2) {
    const x = ring[i];
    const y = ring[i + 1];
    const alongX = ring[(i + 2) % length] - x;
    const alongY = ring[(i + 3) % length] - y;
    const outX = Math.sign(alongX);
    const outY = Math.sign(alongY);
    const outLength = Math.abs(alongX + alongY);
    if (inX === outY && inY + outX === 0) {
      offset.push(x + inY * reach + inX * run, y - inX * reach + inY * run);
      offset.push(x + outY * reach - outX * run, y - outX * reach - outY * run);
    } else if (2 * reach <= inLength && 2 * reach <= outLength) {
      offset.push(x + (inY + outY) * reach, y - (inX + outX) * reach);
    } else {
      offset.push(x + inY * reach, y - inX * reach, x, y, x + outY * reach, y - outX * reach);
    }
    inX = outX;
    inY = outY;
    inLength = outLength;
  }
  return offset;
}

/**
 * Turning clockwise at every corner is not enough. A ring that also crosses itself can wind anticlockwise around some
 * ground, so the direction of its sides must make only one full turn.
 */
function isConvexClockwise(ring: Ring): boolean {
  const { length } = ring;
  let halfTurns = 0;
  for (let i = 0; i < length; i += 2) {
    const j = (i + 2) % length;
    const k = (i + 4) % length;
    const inX = ring[j] - ring[i];
    const inY = ring[j + 1] - ring[i + 1];
    const outX = ring[k] - ring[j];
    const outY = ring[k + 1] - ring[j + 1];
    if (inX * outY < inY * outX) return false;
    // A side heads either down or up. A level side counts as down if it heads right.
    if ((inY || inX) > 0 !== (outY || outX) > 0) halfTurns++;
  }
  return halfTurns <= 2;
}

/**
 * Moves each side to its left by `reach`. The result covers the inside of the ring, a rectangle on each side, and a
 * wedge at each convex corner. It may cross itself, which the overlay allows.
 */
function offsetRing(ring: Ring, reach: number, maxTurn: number): Ring {
  const offset: Ring = [];
  const { length } = ring;
  let inX = ring[0] - ring[length - 2];
  let inY = ring[1] - ring[length - 1];
  let inLength = magnitude(inX, inY);
  for (let i = 0; i < length; i += 2) {
    const x = ring[i];
    const y = ring[i + 1];
    const outX = ring[(i + 2) % length] - x;
    const outY = ring[(i + 3) % length] - y;
    const outLength = magnitude(outX, outY);
    const sine = (inX * outY - inY * outX) / (inLength * outLength);
    const cosine = (inX * outX + inY * outY) / (inLength * outLength);
    const leftX = (inY / inLength) * reach;
    const leftY = (-inX / inLength) * reach;
    if (sine >= 0) {
      addArc(offset, x, y, leftX, leftY, angleFromXAxis(cosine, sine), maxTurn);
    } else if (cosine >= 0 && -2 * sine * reach <= Math.min(inLength, outLength)) {
      // The rectangles overlap only near the corner, so a mitre join is enough. It saves the overlay an intersection.
      const back = sine / (1 + cosine);
      offset.push(x + Math.round(leftX - leftY * back), y + Math.round(leftY + leftX * back));
    } else {
      offset.push(x + Math.round(leftX), y + Math.round(leftY), x, y);
      offset.push(x + Math.round((outY / outLength) * reach), y + Math.round((-outX / outLength) * reach));
    }
    inX = outX;
    inY = outY;
    inLength = outLength;
  }
  return offset;
}

function circleAround(x: number, y: number, reach: number, maxTurn: number): Ring {
  const ring: Ring = [];
  // The step divides a quarter turn, so that the polygon has flat sides parallel to both axes.
  addArc(ring, x, y, reach, 0, 2 * Math.PI, Math.PI / 2 / Math.ceil(Math.PI / 2 / maxTurn - ANGLE_SLACK));
  return ring;
}

/**
 * Adds the corners of a polygon around an arc. The arc has its centre at x, y, starts at the end of the spoke vector,
 * and turns clockwise by `angle`.
 */
function addArc(
  ring: Ring,
  x: number,
  y: number,
  spokeX: number,
  spokeY: number,
  angle: number,
  maxTurn: number,
): void {
  const corners = Math.max(1, Math.ceil(angle / maxTurn - ANGLE_SLACK));
  const tangent = tangentOf(angle / corners / 2);
  const cosine = (1 - tangent * tangent) / (1 + tangent * tangent);
  const sine = (2 * tangent) / (1 + tangent * tangent);
  let cornerX = spokeX - spokeY * tangent;
  let cornerY = spokeY + spokeX * tangent;
  for (let corner = 0; corner < corners; corner++) {
    ring.push(x + Math.round(cornerX), y + Math.round(cornerY));
    const turnedX = cornerX * cosine - cornerY * sine;
    cornerY = cornerX * sine + cornerY * cosine;
    cornerX = turnedX;
  }
}

import type { Outline } from '../geometry/outline.ts';
import type { Ring } from '../geometry/overlay/clip.ts';
import { magnitude } from '../geometry/point.ts';
import { STEPS_PER_UNIT } from './mesh-data.ts';
import { ringInSteps, toSteps } from './steps.ts';

/** Walls stop this short of the radius, so that an exact fit leaves a strip of mesh. Half of the 0.05 allowed. */
const EXACT_FIT_SLACK = 1 / 40;
/** Even a point keeps this far off, which gives fences a thickness and seals solids that touch. */
const LEAST_INFLATION = 1 / 64;
/** An arc is drawn round the outside of the true one, turning at most this much at a corner. */
const WIDEST_TURN = Math.PI / 4;
/** How far past the true arc such corners stand, as a share of its radius: about 8.2%. */
const CORNER_OVERSHOOT = 1 / Math.cos(WIDEST_TURN / 2) - 1;
/** What a circle's corners may add to that, in map units, out of the 0.25 allowed. */
const CIRCLE_OVERSHOOT = 0.15;
/** Keeps a right angle from being split in three by rounding. */
const ANGLE_SLACK = 1e-9;

/** How far solids grow for a body of this radius, in map units. */
export function inflationFor(radius: number): number {
  return toSteps(Math.max(radius - EXACT_FIT_SLACK, LEAST_INFLATION)) / STEPS_PER_UNIT;
}

/** Nothing further than this from a chunk can change its mesh. */
export function influenceOf(radius: number): number {
  return radius * (1 + CORNER_OVERSHOOT) + 1;
}

/** In steps. Together they cover the inflated shape. */
export interface Inflated {
  /** Their summed winding is never negative, so those of many shapes can share a label. */
  rings: Ring[];
  /** The inside of a polygon that may wind both ways. It needs a label of its own. */
  filling: Ring | null;
}

export function inflateOutline({ points, closed, radius }: Outline, inflation: number): Inflated {
  const reach = toSteps(radius + inflation);
  const overshoot = (inflation * CORNER_OVERSHOOT + CIRCLE_OVERSHOOT) * STEPS_PER_UNIT;
  const widestTurn = radius ? Math.min(WIDEST_TURN, 2 * Math.acos(reach / (reach + overshoot))) : WIDEST_TURN;
  const ring = ringInSteps(closed ? points : [...points, ...points.slice(1, -1).reverse()]);
  if (ring.length === 0) return { rings: [], filling: null };
  if (reach === 0) return { rings: [], filling: closed ? ring : null };
  if (ring.length === 2) return { rings: [circleAround(ring[0], ring[1], reach, widestTurn)], filling: null };

  const offset = (side: Ring) => offsetRing(side, reach, widestTurn);
  if (!closed || turnsOnlyClockwise(ring)) return { rings: [offset(ring)], filling: null };
  const reversed = ringInSteps(points.toReversed());
  if (turnsOnlyClockwise(reversed)) return { rings: [offset(reversed)], filling: null };
  // The two ways round cancel inside, which leaves a band along the sides.
  return { rings: [offset(ring), offset(reversed)], filling: ring };
}

/** For a boundary that has what it bounds on its right, as traced tiles and patches do. */
export function inflateBoundary(ring: Ring, inflation: number): Ring {
  return offsetRing(ring, toSteps(inflation), WIDEST_TURN);
}

function turnsOnlyClockwise(ring: Ring): boolean {
  const { length } = ring;
  for (let i = 0; i < length; i += 2) {
    const j = (i + 2) % length;
    const k = (i + 4) % length;
    if ((ring[j] - ring[i]) * (ring[k + 1] - ring[j + 1]) < (ring[j + 1] - ring[i + 1]) * (ring[k] - ring[j]))
      return false;
  }
  return true;
}

/**
 * Moves each side `reach` to its left. The result winds round the ring's own inside, a rectangle on each side and a
 * wedge at each outer corner. It may cross itself freely: the overlay sorts that out.
 */
function offsetRing(ring: Ring, reach: number, widestTurn: number): Ring {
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
      addArc(offset, x, y, leftX, leftY, Math.atan2(Math.abs(sine), cosine), widestTurn);
    } else if (cosine >= 0 && -2 * sine * reach <= Math.min(inLength, outLength)) {
      // The rectangles overlap only near the corner, so they can be mitred, which spares the overlay a crossing.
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

function circleAround(x: number, y: number, reach: number, widestTurn: number): Ring {
  const ring: Ring = [];
  // By quarters, so that a circle has a flat side facing each way along the grid.
  addArc(ring, x, y, reach, 0, 2 * Math.PI, Math.PI / 2 / Math.ceil(Math.PI / 2 / widestTurn - ANGLE_SLACK));
  return ring;
}

/** The corners of a polygon drawn round the arc that starts at x, y plus the spoke and turns clockwise by `angle`. */
function addArc(
  ring: Ring,
  x: number,
  y: number,
  spokeX: number,
  spokeY: number,
  angle: number,
  widestTurn: number,
): void {
  const corners = Math.max(1, Math.ceil(angle / widestTurn - ANGLE_SLACK));
  const tangent = Math.tan(angle / corners / 2);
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

import type { Box } from '../box.ts';

/** A closed ring of whole numbers, as x, y, x, y... It may cross itself. */
export type Ring = number[];

/** A label covers the points where the winding numbers of all its rings add up to anything but zero. */
export interface LabelledRing {
  ring: Ring;
  label: number;
}

/** Directed segments, relative to the window's top left. */
export interface Segments {
  /** Four numbers for each segment: x and y of its start, then of its end. */
  ends: number[];
  labels: number[];
}

export interface ClippedRings extends Segments {
  /** By label: the winding number just above the window's top left corner, from the parts that were clipped away. */
  windingAtCorner: Map<number, number>;
}

/** The label of the window's own four sides, which cover nothing. */
export const FRAME = -1;

/**
 * Keeps the parts of the rings that lie in the window, and adds its frame.
 * Two windows side by side get the same crossing points on the side that they share.
 */
export function clipRings(rings: readonly LabelledRing[], window: Box): ClippedRings {
  const width = window.right - window.left;
  const height = window.bottom - window.top;
  const clipped: ClippedRings = {
    ends: [0, 0, width, 0, width, 0, width, height, width, height, 0, height, 0, height, 0, 0],
    labels: [FRAME, FRAME, FRAME, FRAME],
    windingAtCorner: new Map(),
  };
  for (const { ring, label } of rings) {
    let ax = ring[ring.length - 2] - window.left;
    let ay = ring[ring.length - 1] - window.top;
    for (let i = 0; i < ring.length; i += 2) {
      const bx = ring[i] - window.left;
      const by = ring[i + 1] - window.top;
      const beside = (ax <= 0 && bx <= 0) || (ax >= width && bx >= width);
      if (!beside) {
        const x0 = clamp(ax, width);
        const x1 = clamp(bx, width);
        const y0 = x0 === ax ? ay : intersectionAt(ax, ay, bx, by, x0);
        const y1 = x1 === bx ? by : intersectionAt(ax, ay, bx, by, x1);
        clipVertically(clipped, label, height, x0, y0, x1, y1);
      }
      ax = bx;
      ay = by;
    }
  }
  return clipped;
}

function clipVertically(
  clipped: ClippedRings,
  label: number,
  height: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): void {
  if (ay >= height && by >= height) return;
  if (ay <= 0 && by <= 0) {
    passAbove(clipped, label, ax, bx);
    return;
  }
  const y0 = clamp(ay, height);
  const y1 = clamp(by, height);
  const x0 = y0 === ay ? ax : intersectionAt(ay, ax, by, bx, y0);
  const x1 = y1 === by ? bx : intersectionAt(ay, ax, by, bx, y1);
  if (ay < 0) passAbove(clipped, label, ax, x0);
  if (by < 0) passAbove(clipped, label, x1, bx);
  if (x0 === x1 && y0 === y1) return;
  clipped.ends.push(x0, y0, x1, y1);
  clipped.labels.push(label);
}

function passAbove({ windingAtCorner }: ClippedRings, label: number, fromX: number, toX: number): void {
  const change = Number(fromX === 0) - Number(toX === 0);
  if (change) windingAtCorner.set(label, (windingAtCorner.get(label) ?? 0) + change);
}

function clamp(value: number, max: number): number {
  return value <= 0 ? 0 : Math.min(value, max);
}

/** The second coordinate of the line a-b where its first is `at`. */
function intersectionAt(a: number, aOther: number, b: number, bOther: number, at: number): number {
  return aOther + Math.round(((at - a) * (bOther - aOther)) / (b - a));
}

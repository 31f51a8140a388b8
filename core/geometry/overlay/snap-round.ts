// Snap rounding (Hobby, 1999). Each unit square that contains an endpoint or an intersection is a "hot pixel". Each
// segment is bent through the centre of every hot pixel that it passes. The pieces then meet only at their ends.
import type { Segments } from './clip.ts';
import type { Vertices } from './vertices.ts';

/** A window's sides must be shorter than this, so that a point fits one double and cross products are exact. */
export const WINDOW_LIMIT = 2 ** 26;

/** Doubles give an intersection to about 1e-8. A value this close to a half is rounded with exact integers instead. */
const NEAR_A_HALF = 1e-6;

export interface Pieces extends Vertices {
  /** Three numbers for each piece: its first vertex, its second, and its label. */
  pieces: number[];
}

export function snapRound({ ends, labels }: Segments): Pieces {
  const { xs, ys } = hotPixels(ends);
  const pieces: number[] = [];
  const passed: number[] = [];
  for (let segment = 0; segment < labels.length; segment++) {
    const ax = ends[4 * segment];
    const ay = ends[4 * segment + 1];
    const bx = ends[4 * segment + 2];
    const by = ends[4 * segment + 3];
    const count = pixelsPassed(xs, ys, ax, ay, bx, by, passed);
    for (let i = 1; i < count; i++) pieces.push(passed[i - 1], passed[i], labels[segment]);
  }
  return { xs, ys, pieces };
}

function hotPixels(ends: number[]): Vertices {
  const keys = intersections(ends);
  for (let i = 0; i < ends.length; i += 4) {
    const continuesPrevious = i > 0 && ends[i] === ends[i - 2] && ends[i + 1] === ends[i - 1];
    if (!continuesPrevious) keys.push(ends[i] * WINDOW_LIMIT + ends[i + 1]);
    keys.push(ends[i + 2] * WINDOW_LIMIT + ends[i + 3]);
  }
  const sorted = new Float64Array(keys).sort();
  const xs: number[] = [];
  const ys: number[] = [];
  for (let i = 0; i < sorted.length; i++) {
    if (i > 0 && sorted[i] === sorted[i - 1]) continue;
    const x = (sorted[i] / WINDOW_LIMIT) | 0;
    xs.push(x);
    ys.push((sorted[i] - x * WINDOW_LIMIT) | 0);
  }
  return { xs, ys };
}

/** The rounded points where two segments cross, found by sweeping from left to right. */
function intersections(ends: number[]): number[] {
  const count = ends.length / 4;
  const byLeft = new Float64Array(count);
  for (let i = 0; i < count; i++) byLeft[i] = Math.min(ends[4 * i], ends[4 * i + 2]) * WINDOW_LIMIT + i;
  byLeft.sort();
  // Left, top, bottom and offset in `ends`, stored together in sweep order to keep the inner loop fast.
  const boxes = new Int32Array(4 * count);
  for (let rank = 0; rank < count; rank++) {
    const left = (byLeft[rank] / WINDOW_LIMIT) | 0;
    const at = 4 * (byLeft[rank] - left * WINDOW_LIMIT);
    boxes[4 * rank] = left;
    boxes[4 * rank + 1] = Math.min(ends[at + 1], ends[at + 3]);
    boxes[4 * rank + 2] = Math.max(ends[at + 1], ends[at + 3]);
    boxes[4 * rank + 3] = at;
  }
  const keys: number[] = [];
  for (let i = 0; i < boxes.length; i += 4) {
    const top = boxes[i + 1];
    const bottom = boxes[i + 2];
    const at = boxes[i + 3];
    const right = Math.max(ends[at], ends[at + 2]);
    for (let j = i + 4; j < boxes.length && boxes[j] < right; j += 4) {
      if (boxes[j + 1] < bottom && boxes[j + 2] > top) addIntersection(keys, ends, at, boxes[j + 3]);
    }
  }
  return keys;
}

function addIntersection(keys: number[], ends: number[], first: number, second: number): void {
  const ax = ends[first];
  const ay = ends[first + 1];
  const dx = ends[first + 2] - ax;
  const dy = ends[first + 3] - ay;
  const cx = ends[second] - ax;
  const cy = ends[second + 1] - ay;
  const ex = ends[second + 2] - ends[second];
  const ey = ends[second + 3] - ends[second + 1];
  const sign = dx * ey - dy * ex < 0 ? -1 : 1;
  const whole = sign * (dx * ey - dy * ex);
  const alongFirst = sign * (cx * ey - cy * ex);
  const alongSecond = sign * (cx * dy - cy * dx);
  if (alongFirst <= 0 || alongFirst >= whole || alongSecond <= 0 || alongSecond >= whole) return;
  keys.push(
    roundedInterpolation(ax, dx, alongFirst, whole) * WINDOW_LIMIT + roundedInterpolation(ay, dy, alongFirst, whole),
  );
}

/** start + length * part / whole, with halves rounded up. */
function roundedInterpolation(start: number, length: number, part: number, whole: number): number {
  const estimate = start + length * (part / whole);
  const rounded = Math.round(estimate);
  if (Math.abs(estimate - rounded) < 0.5 - NEAR_A_HALF) return rounded;
  const twice = 2n * (BigInt(start) * BigInt(whole) + BigInt(length) * BigInt(part));
  return Number((twice + BigInt(whole)) / (2n * BigInt(whole)));
}

/** Writes the hot pixels that the segment passes into `passed`, in order from a to b. Returns their count. */
function pixelsPassed(
  xs: number[],
  ys: number[],
  ax: number,
  ay: number,
  bx: number,
  by: number,
  passed: number[],
): number {
  const dx = bx - ax;
  const dy = by - ay;
  const top = Math.min(ay, by);
  const bottom = Math.max(ay, by);
  const left = Math.min(ax, bx);
  const right = Math.max(ax, bx);
  const pixelWidth = Math.abs(dx) + Math.abs(dy);
  let count = 0;
  for (let vertex = firstAtOrAfter(xs, left); vertex < xs.length && xs[vertex] <= right; vertex++) {
    const x = xs[vertex];
    const y = ys[vertex];
    if (y < top || y > bottom) continue;
    const aside = 2 * (dx * (y - ay) - dy * (x - ax));
    // Only the top left corner belongs to a pixel, because halves are rounded up.
    const touchesOwnCorner = aside === dx - dy && x > left && y > top;
    if (Math.abs(aside) >= pixelWidth && !touchesOwnCorner) continue;
    const stride = Math.abs(x - ax) + Math.abs(y - ay);
    let index = count++;
    for (; index > 0; index--) {
      const earlier = passed[index - 1];
      if (Math.abs(xs[earlier] - ax) + Math.abs(ys[earlier] - ay) < stride) break;
      passed[index] = earlier;
    }
    passed[index] = vertex;
  }
  return count;
}

function firstAtOrAfter(sorted: number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

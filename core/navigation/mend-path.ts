// Makes a path fit a scene that has changed, without searching all of it again.
import { distance } from '../geometry/point.ts';
import { startSearch } from './find-path.ts';
import { straightCost } from './ground/ray.ts';
import { linkFrom, meshPointUnder } from './queries/validity.ts';
import type { WorkMeter } from './search/work-meter.ts';
import type { Path, PathPoint, Point } from './types.ts';
import type { WalkableSpace } from './walkable-space/walkable-space.ts';

/**
 * In map units. A detour also replaces this much of the path on each side, so that it does not have to double back.
 * A longer broken leg is cut up, which keeps the search small.
 */
const MARGIN = 256;
/** An end that has moved by more than this share of the path's length makes it another journey. */
const MAX_END_MOVE = 0.25;

/** A part of a path. Its cost is infinite if it can no longer be followed. */
type Stretch = Omit<Path, 'status'>;

/**
 * A valid path between the ends that keeps what it can of the complete path `old`. It may not be the cheapest.
 * Null if a broken part has no detour, or if the detours take more work than `budget`.
 */
export function mendPath(
  space: WalkableSpace,
  old: Path,
  { start, goal }: { start: Point; goal: Point },
  meter: WorkMeter,
  budget: number,
): Path | null {
  const legs = legsOf(space, old.points);
  if (!legs.length) return null;
  const isBroken = legs.map(({ cost }) => cost === Infinity);
  for (const [end, oldEnd, leg] of [
    [start, old.points[0], 0],
    [goal, lastOf(old), legs.length - 1],
  ] as const) {
    const move = Math.min(...space.snap(end).map((place) => distance(place, oldEnd)));
    if (move > MAX_END_MOVE * old.length) return null;
    isBroken[leg] ||= move > 0;
  }
  const isReplaced = withMargins(legs, isBroken);

  const workLimit = meter.spent + budget;
  const stretches: Stretch[] = [];
  for (let leg = 0; leg < legs.length; leg++) {
    if (!isReplaced[leg]) {
      stretches.push(legs[leg]);
      continue;
    }
    const from = leg ? legs[leg].points[0] : start;
    while (isReplaced[leg + 1]) leg++;
    const search = startSearch(() => space, meter, from, leg + 1 < legs.length ? lastOf(legs[leg]) : goal);
    const detour = search.advance(Math.max(1, workLimit - meter.spent));
    if (detour?.status !== 'complete') return null;
    stretches.push(detour);
  }
  return joined(stretches);
}

const lastOf = ({ points }: Stretch) => points[points.length - 1];

/** Each straight walk and each link, at its present cost. */
function legsOf(space: WalkableSpace, points: readonly PathPoint[]): Stretch[] {
  const legs: Stretch[] = [];
  for (let i = 0; i < points.length - 1; i++) {
    if (points[i].link === undefined) legs.push(...walksBetween(space, points[i], points[i + 1]));
    else {
      const link = linkFrom(space, points, i);
      const bends = link?.bends.length ?? 0;
      legs.push({ points: points.slice(i, i + bends + 2), length: 0, cost: link?.cost ?? Infinity });
      i += bends;
    }
  }
  return legs;
}

/** One straight walk, or its halves if it is long and broken. */
function walksBetween(space: WalkableSpace, from: PathPoint, to: PathPoint): Stretch[] {
  const [first, last] = [meshPointUnder(space, from), meshPointUnder(space, to)];
  const cost = first && last?.field === first.field ? straightCost(first, last) : Infinity;
  const length = distance(from, to);
  if (cost < Infinity || length <= MARGIN) return [{ points: [from, to], length, cost }];
  const middle = { ...from, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return [...walksBetween(space, from, middle), ...walksBetween(space, middle, to)];
}

/** By leg: whether it is broken, or lies wholly within the margin of one that is. */
function withMargins(legs: readonly Stretch[], isBroken: readonly boolean[]): boolean[] {
  const isReplaced = [...isBroken];
  for (const order of [[...legs.keys()], [...legs.keys()].reverse()]) {
    let walked = Infinity;
    for (const leg of order) {
      walked = isBroken[leg] ? 0 : walked + legs[leg].length;
      isReplaced[leg] ||= walked <= MARGIN;
    }
  }
  return isReplaced;
}

function joined(stretches: readonly Stretch[]): Path {
  const path: Path = { status: 'complete', points: [], length: 0, cost: 0 };
  for (const { points, length, cost } of stretches) {
    // Of the point that two stretches share, the later one knows the link that leaves it.
    path.points.pop();
    path.points.push(...points);
    path.length += length;
    path.cost += cost;
  }
  return path;
}

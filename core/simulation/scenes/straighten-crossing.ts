import { distance } from '../../geometry/point.ts';
import { SIDE_AXES } from '../../scene/world.ts';
import type { Measure, Walk } from './exit-table.ts';
import { crossingExit, type Passage } from './exits.ts';
import type { Leg } from './find-way.ts';

/**
 * The search tries only a few points of each crossing. This slides the exit of one leg to where the bends on either
 * side of it line up, if that is cheaper and more than `leastSaving` map units shorter. Returns whether it moved.
 */
export function straightenCrossing<W extends Walk>(
  legs: Leg<W>[],
  index: number,
  measure: Measure<W>,
  leastSaving = 0,
): boolean {
  const [leg, onward] = [legs[index], legs[index + 1]];
  if (!leg.exit?.crossing) return false;
  const { crossing, next, at, landing } = leg.exit;
  const { along, across } = SIDE_AXES[crossing.side];
  const [before, after] = [leg.walk.points.at(-2) ?? at, onward.walk.points[1] ?? landing];
  const [near, far] = [Math.abs(at[across] - before[across]), Math.abs(after[across] - landing[across])];
  const share = near && near / (near + far);
  const exit = crossingExit(
    crossing,
    next,
    before[along] + share * (after[along] - crossing.offset[along] - before[along]),
  );
  const lengthBy = (way: Passage) => distance(before, way.at) + distance(way.landing, after);
  if (lengthBy(leg.exit) - lengthBy(exit) <= leastSaving) return false;
  const first = measure.walk(leg.space, leg.from.at, exit.at);
  const second = measure.walk(onward.space, exit.landing, onward.to);
  if (!first || !second) return false;
  const exitCost = measure.exit(exit, leg.space, () => onward.space);
  const saved = leg.walk.cost + leg.exitCost + onward.walk.cost - (first.cost + exitCost + second.cost);
  if (saved <= 0) return false;
  legs[index] = { ...leg, to: exit.at, walk: first, exit, exitCost };
  legs[index + 1] = { ...onward, from: { scene: next, at: exit.landing }, walk: second };
  return true;
}

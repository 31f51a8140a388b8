// The search across scenes, for journeys and for NPCs. They differ only in how they measure a walk.
import FlatQueue from 'flatqueue';
import type { Point } from '../../navigation/types.ts';
import { SIDE_AXES } from '../../scene/world.ts';
import { crossingExit, type Exit, exitsOf, type SceneTraveller } from './exits.ts';
import type { PlayedScene } from './sim-scene.ts';

export interface WayPoint {
  scene: PlayedScene;
  at: Point;
}

interface Walk {
  points: readonly Point[];
  cost: number;
}

export interface Measure<W extends Walk> {
  /** Null when there is no route. */
  walk(scene: PlayedScene, from: Point, to: Point): W | null;
  /** Never more than the walk's cost. A walk is measured only when this is low enough for it to matter. */
  atLeast(scene: PlayedScene, from: Point, to: Point): number;
  /** The cost of going from the exit to its landing. */
  exit(scene: PlayedScene, exit: Exit): number;
}

/** A walk within one scene. */
export interface Leg<W> {
  from: WayPoint;
  to: Point;
  walk: W;
  /** The last leg has none. */
  exit?: Exit;
}

interface Step<W> extends Omit<Leg<W>, 'walk'> {
  /** Until it is measured, the step waits in the queue under its least cost. */
  walk?: W;
  before: Leg<W>[];
  /** Of the legs before, and of this one once it is measured. */
  cost: number;
}

const keyOf = (scene: PlayedScene, { x, y, surface }: Point) => `${x} ${y} ${surface} ${scene.name}`;

/** Dijkstra's algorithm over the places that exits lead to. Scenes are opened only as it comes near them. */
export function findWay<W extends Walk>(
  traveller: SceneTraveller,
  start: WayPoint,
  goal: WayPoint,
  measure: Measure<W>,
): Leg<W>[] | null {
  const frontier = new FlatQueue<Step<W>>();
  const settled = new Set<string>();
  const exits = new Map<PlayedScene, Exit[]>();
  const isSettled = (exit?: Exit) => exit && settled.has(keyOf(exit.next, exit.landing));

  function arriveAt(from: WayPoint, before: Leg<W>[], cost: number): void {
    const { scene, at } = from;
    settled.add(keyOf(scene, at));
    const head = (to: Point, exit?: Exit) =>
      frontier.push({ from, to, exit, before, cost }, cost + measure.atLeast(scene, at, to));
    if (scene === goal.scene) head(goal.at);
    const own = exits.get(scene) ?? exitsOf(scene, traveller);
    exits.set(scene, own);
    for (const exit of own) if (!isSettled(exit)) head(exit.at, exit);
  }

  arriveAt(start, [], 0);
  for (let step = frontier.pop(); step; step = frontier.pop()) {
    const { from, to, walk, exit, before, cost } = step;
    if (isSettled(exit)) continue;
    if (walk) {
      const legs = [...before, { from, to, walk, exit }];
      if (!exit) return legs;
      arriveAt({ scene: exit.next, at: exit.landing }, legs, cost);
      continue;
    }
    const measured = measure.walk(from.scene, from.at, to);
    if (!measured) continue;
    const total = cost + measured.cost + (exit ? measure.exit(from.scene, exit) : 0);
    frontier.push({ ...step, walk: measured, cost: total }, total);
  }
  return null;
}

/**
 * The search tries only a few points of each crossing. This slides the exit of one leg to where the bends on either
 * side of it line up, if that is cheaper. Returns the cost that it saves.
 */
export function straightenCrossing<W extends Walk>(legs: Leg<W>[], index: number, measure: Measure<W>): number {
  const [leg, onward] = [legs[index], legs[index + 1]];
  if (!leg.exit?.crossing) return 0;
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
  const [first, second] = [
    measure.walk(leg.from.scene, leg.from.at, exit.at),
    measure.walk(next, exit.landing, onward.to),
  ];
  if (!first || !second) return 0;
  const old = leg.walk.cost + measure.exit(leg.from.scene, leg.exit) + onward.walk.cost;
  const saved = old - (first.cost + measure.exit(leg.from.scene, exit) + second.cost);
  if (saved <= 0) return 0;
  legs[index] = { ...leg, to: exit.at, walk: first, exit };
  legs[index + 1] = { ...onward, from: { scene: next, at: exit.landing }, walk: second };
  return saved;
}

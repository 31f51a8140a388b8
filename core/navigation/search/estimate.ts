import { distance, magnitude, type Point } from '../../geometry/point.ts';
import type { Hop } from '../walkable-space/hops.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

/** With more goals or shortcuts than this, a sharp estimate costs more than it saves. */
const MOST_BEACONS = 48;

/** The least that one map unit can cost, on foot or by any link. */
export function leastRateOverall({ leastRate, hops }: WalkableSpace): number {
  return hops.reduce(
    (least, { from, to, cost }) => (cost < least * distance(from, to) ? cost / distance(from, to) : least),
    leastRate,
  );
}

/** A lower bound on the cost from any point to the nearest goal. */
export class Estimate {
  /** The most that the bound can change in one map unit. */
  readonly rate: number;
  /** Points with a known bound: the goals, and the mouths of links that are cheaper than walking. */
  private readonly beacons: { x: number; y: number; bound: number }[];

  constructor(space: WalkableSpace, goals: readonly Point[]) {
    const { leastRate, hops } = space;
    const shortcuts = hops.filter(({ from, to, cost }) => cost < leastRate * distance(from, to));
    this.rate = shortcuts.length > MOST_BEACONS ? leastRateOverall(space) : leastRate;
    this.beacons = goals.length > MOST_BEACONS ? [] : goals.map(({ x, y }) => ({ x, y, bound: 0 }));
    if (this.beacons.length && shortcuts.length <= MOST_BEACONS) this.addShortcuts(shortcuts);
  }

  from(x: number, y: number): number {
    let least = this.beacons.length ? Infinity : 0;
    for (const beacon of this.beacons) {
      least = Math.min(least, beacon.bound + this.rate * magnitude(beacon.x - x, beacon.y - y));
    }
    return least;
  }

  /** Dijkstra's algorithm backwards from the goals, as if there were no walls. */
  private addShortcuts(shortcuts: readonly Hop[]): void {
    const waiting = shortcuts.map((hop) => ({ hop, bound: hop.cost + this.from(hop.to.x, hop.to.y) }));
    while (waiting.length) {
      const [{ hop, bound }] = waiting.sort((a, b) => a.bound - b.bound).splice(0, 1);
      if (bound >= this.from(hop.from.x, hop.from.y)) continue;
      this.beacons.push({ x: hop.from.x, y: hop.from.y, bound });
      for (const other of waiting) {
        other.bound = Math.min(other.bound, other.hop.cost + bound + this.rate * distance(other.hop.to, hop.from));
      }
    }
  }
}

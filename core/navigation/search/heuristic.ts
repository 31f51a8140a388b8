import { distance, magnitude, type Point } from '../../geometry/point.ts';
import type { DirectedLink } from '../walkable-space/directed-links.ts';
import type { WalkableSpace } from '../walkable-space/walkable-space.ts';

/** With more goals or shortcuts than this, a tight heuristic takes more time than it saves. */
const MAX_ANCHORS = 48;

/** A lower bound on the cost from any point to the nearest goal. */
export class Heuristic {
  private readonly rate: number;
  /** Points with a known bound: the goals, and the starts of links that are cheaper than walking. */
  private readonly anchors: { x: number; y: number; bound: number }[];

  constructor(space: WalkableSpace, goals: readonly Point[]) {
    const { minRate, minRateByAnyMeans, shortcuts } = space;
    this.rate = shortcuts.length > MAX_ANCHORS ? minRateByAnyMeans : minRate;
    this.anchors = goals.length > MAX_ANCHORS ? [] : goals.map(({ x, y }) => ({ x, y, bound: 0 }));
    if (this.anchors.length && shortcuts.length && shortcuts.length <= MAX_ANCHORS) this.addShortcuts(shortcuts);
  }

  from(x: number, y: number): number {
    const { anchors, rate } = this;
    let least = anchors.length ? Infinity : 0;
    for (let i = 0; i < anchors.length; i++) {
      const bound = anchors[i].bound + rate * magnitude(anchors[i].x - x, anchors[i].y - y);
      if (bound < least) least = bound;
    }
    return least;
  }

  /** Dijkstra's algorithm backwards from the goals, as if there were no walls. */
  private addShortcuts(shortcuts: readonly DirectedLink[]): void {
    const waiting = shortcuts.map((link) => ({ link, bound: link.cost + this.from(link.to.x, link.to.y) }));
    while (waiting.length) {
      const [{ link, bound }] = waiting.sort((a, b) => a.bound - b.bound).splice(0, 1);
      if (bound >= this.from(link.from.x, link.from.y)) continue;
      this.anchors.push({ x: link.from.x, y: link.from.y, bound });
      for (const other of waiting) {
        other.bound = Math.min(other.bound, other.link.cost + bound + this.rate * distance(other.link.to, link.from));
      }
    }
  }
}

import type { Point } from '../../geometry/point.ts';
import type { EdgeList } from '../graph/edge-list.ts';
import type { Nodes } from '../graph/nodes.ts';
import type { WorkMeter } from '../search/work-meter.ts';
import { type MatchedTable, NO_ROW, ROUNDING } from './matched-table.ts';

/** Lowers each bound to the landmark's cost in the row that starts at `first`, plus the leg. */
function lessen(bounds: number[], costs: Float32Array, first: number, leg: number): void {
  for (let i = 0; i < bounds.length; i++) if (costs[first + i] + leg < bounds[i]) bounds[i] = costs[first + i] + leg;
}

/**
 * A lower bound on the cost from a node to one goal (the ALT heuristic). By the triangle inequality, a route costs at
 * least the difference between the costs of its two ends from any landmark.
 */
export class LandmarkBound {
  /** The landmark that gave the last bound of `from`. */
  best = 0;
  /** For each landmark: a lower and an upper bound on the cost from it to the goal. */
  private readonly lower: number[] = [];
  private readonly upper: number[] = [];
  private readonly costs: Float32Array;
  private readonly count: number;
  /** A bound up to this holds whatever has been edited. */
  private readonly safeBound: number;
  private guessCosts: Float32Array;
  private guessLower = 0.5;
  private guessUpper = Infinity;

  /** `edges` are those from the goal, up to `edgeEnd`. */
  constructor(
    private readonly nodes: Nodes,
    private readonly matched: MatchedTable,
    private readonly goal: Point,
    { target, cost: legs }: EdgeList,
    edgeEnd: number,
    private readonly meter: WorkMeter | null,
  ) {
    const { costs, count } = matched.table.data;
    this.guessCosts = costs;
    this.safeBound = matched.boundByUnknownWays(null, goal);
    this.costs = costs;
    this.count = count;
    const { lower, upper } = this;
    for (let i = 0; i < count; i++) {
      lower.push(Infinity);
      upper.push(Infinity);
    }
    // Every route that the search can find ends through a node that the goal sees.
    for (let edge = 0; edge < edgeEnd; edge++) {
      const row = matched.rowOf(target[edge]);
      const leg = legs[edge];
      const isSound = !matched.mayPassEdit(goal, target[edge]);
      if (row === NO_ROW) this.addRange(matched.rangeOf(target[edge], meter), leg, isSound ? leg : Infinity);
      else lessen(isSound ? upper : lower, costs, row * count, leg);
    }
    for (let i = 0; i < count; i++) {
      lower[i] = Math.min(lower[i], upper[i]) * (1 - ROUNDING);
      upper[i] *= 1 + ROUNDING;
    }
  }

  knows(node: number): boolean {
    return this.matched.rowOf(node) !== NO_ROW;
  }

  from(node: number): number {
    const { matched, nodes } = this;
    const row = matched.rowOf(node);
    const bound =
      (1 - ROUNDING) * (row === NO_ROW ? this.fromRange(matched.rangeOf(node, this.meter)) : this.fromRow(row));
    if (bound <= this.safeBound) return bound;
    return Math.min(bound, matched.boundByUnknownWays({ x: nodes.x[node], y: nodes.y[node] }, this.goal));
  }

  /** Chooses the landmark for `guess`, for the nodes that exist now. The best for a node is nearly as good for the nodes that it sees. */
  guessBy(landmark: number): void {
    this.guessCosts = this.matched.columnOf(landmark);
    this.guessLower = this.lower[landmark];
    this.guessUpper = this.upper[landmark];
  }

  /** Chooses the landmark that is best for this node. */
  guessLike(node: number): void {
    this.from(node);
    this.guessBy(this.best);
  }

  /** A bound that is no higher than that of `from`, and much quicker to read. */
  guess(node: number): number {
    const cost = this.guessCosts[node];
    const bound = (1 - ROUNDING) * (this.guessLower > cost ? this.guessLower - cost : cost - this.guessUpper);
    return Number.isNaN(bound) ? 0 : Math.min(bound, this.safeBound);
  }

  private addRange(first: number, leastLeg: number, greatestLeg: number): void {
    const { lower, upper } = this;
    const { ranges } = this.matched;
    for (let i = 0, at = first; i < this.count; i++, at += 2) {
      if (ranges[at] + leastLeg < lower[i]) lower[i] = ranges[at] + leastLeg;
      if (ranges[at + 1] + greatestLeg < upper[i]) upper[i] = ranges[at + 1] + greatestLeg;
    }
  }

  private fromRow(row: number): number {
    const { count, lower, upper, costs } = this;
    // Starting with the last best makes the tests below seldom true, which a processor predicts well.
    let { best } = this;
    let bound = Math.max(0, lower[best] - costs[row * count + best], costs[row * count + best] - upper[best]);
    for (let i = 0, at = row * count; i < count; i++, at++) {
      const ahead = lower[i] - costs[at];
      const behind = costs[at] - upper[i];
      if (ahead > bound || behind > bound) {
        bound = Math.max(ahead, behind);
        best = i;
      }
    }
    this.best = best;
    return bound;
  }

  private fromRange(first: number): number {
    const { count, lower, upper } = this;
    const { ranges } = this.matched;
    let bound = 0;
    for (let i = 0, at = first; i < count; i++, at += 2) {
      if (lower[i] - ranges[at + 1] > bound || ranges[at] - upper[i] > bound) {
        bound = Math.max(lower[i] - ranges[at + 1], ranges[at] - upper[i]);
        this.best = i;
      }
    }
    return bound;
  }
}

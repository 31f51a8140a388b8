import type { Point } from '../../geometry/point.ts';
import type { EdgeList } from '../graph/edge-list.ts';
import type { Nodes } from '../graph/nodes.ts';
import type { WorkMeter } from '../search/work-meter.ts';
import { type MatchedTable, ROUNDING } from './matched-table.ts';
import { lessen, NO_ROW } from './table-rows.ts';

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
  private guessed = 0;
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
      const node = target[edge];
      const row = matched.rows.of(node);
      const least = matched.mayPassEdit(goal, node) ? lower : upper;
      const rowCosts = row === NO_ROW ? matched.extraRowOf(node, meter) : costs;
      if (rowCosts) lessen(least, rowCosts, Math.max(0, row) * count, legs[edge]);
      else lower.fill(0);
    }
    for (let i = 0; i < count; i++) {
      lower[i] = Math.min(lower[i], upper[i]) * (1 - ROUNDING);
      upper[i] *= 1 + ROUNDING;
    }
  }

  knows(node: number): boolean {
    return this.matched.rows.of(node) !== NO_ROW || this.matched.extraRowOf(node, this.meter) !== null;
  }

  from(node: number): number {
    const { matched, nodes } = this;
    const row = matched.rows.of(node);
    const costs = row === NO_ROW ? matched.extraRowOf(node, this.meter) : this.costs;
    const bound = costs ? (1 - ROUNDING) * this.fromRow(costs, Math.max(0, row) * this.count) : 0;
    if (bound <= this.safeBound) return bound;
    return Math.min(bound, matched.boundByUnknownWays({ x: nodes.x[node], y: nodes.y[node] }, this.goal));
  }

  /**
   * Chooses the landmark for `guess`. The best for a node is nearly as good for the nodes that it sees. Call it again
   * after a sweep, which may have made nodes.
   */
  guessBy(landmark: number): void {
    this.guessed = landmark;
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
    let cost = this.guessCosts[node];
    if (Number.isNaN(cost)) {
      const costs = this.matched.extraRowOf(node, this.meter);
      if (!costs) return 0;
      cost = costs[this.guessed];
    }
    const bound = (1 - ROUNDING) * (this.guessLower > cost ? this.guessLower - cost : cost - this.guessUpper);
    return Math.min(bound, this.safeBound);
  }

  private fromRow(costs: Float32Array, first: number): number {
    const { count, lower, upper } = this;
    // Starting with the last best makes the tests below seldom true, which a processor predicts well.
    let { best } = this;
    let bound = Math.max(0, lower[best] - costs[first + best], costs[first + best] - upper[best]);
    for (let i = 0, at = first; i < count; i++, at++) {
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
}

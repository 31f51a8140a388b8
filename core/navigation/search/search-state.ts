import FlatQueue from 'flatqueue';

/** A node record says how a search reached a node. It is `RECORD_SIZE` numbers in a flat array, at these offsets. */
export const NODE = 0;
/** The previous record. A negative number is a start instead: -1 is the first, -2 the second, and so on. */
export const PARENT = 1;
export const COST = 2;
/** The exact point where the path leaves the parent's node, and the cost up to that point. */
export const BEND_X = 3;
export const BEND_Y = 4;
export const BEND_COST = 5;
/** The rate of the last leg, or `BY_LINK` if that leg is a link. */
export const RATE = 6;
/** 1 while the cost is optimistic: the path left a portal away from its middle, and no raycast has checked it yet. */
export const UNCHECKED = 7;
const RECORD_SIZE = 8;

export const BY_LINK = 0;
const UNKNOWN = -1;

const pool: SearchState[] = [];
const MAX_POOLED = 4;

/** The node records and the open list of one search. Instances are pooled, to avoid allocating for each search. */
export class SearchState {
  /** A record is identified by the index of its first number. */
  records = new Float64Array(256 * RECORD_SIZE);
  /** By node: the lowest confirmed cost to reach it. */
  best = new Float64Array(0);
  /** By node: its cost when it was last expanded. */
  expandedAt = new Float64Array(0);
  /** By node: the heuristic's bound on the remaining cost. Negative until it is first needed. */
  remaining = new Float64Array(0);
  /** The nodes that this search has written to, so that `release` resets only those. */
  readonly touched: number[] = [];
  readonly open = new FlatQueue<number>();
  private size = 0;

  static acquire(): SearchState {
    return pool.pop() ?? new SearchState();
  }

  release(): void {
    for (const node of this.touched) {
      this.best[node] = this.expandedAt[node] = Infinity;
      this.remaining[node] = UNKNOWN;
    }
    this.touched.length = this.size = 0;
    this.open.clear();
    if (pool.length < MAX_POOLED) pool.push(this);
  }

  reserve(nodeCount: number): void {
    if (nodeCount <= this.best.length) return;
    this.best = grown(this.best, 2 * nodeCount, Infinity);
    this.expandedAt = grown(this.expandedAt, 2 * nodeCount, Infinity);
    this.remaining = grown(this.remaining, 2 * nodeCount, UNKNOWN);
  }

  /** This may replace `records` with a larger array. */
  newRecord(): number {
    if (this.size === this.records.length) this.records = grown(this.records, 2 * this.size, 0);
    this.size += RECORD_SIZE;
    return this.size - RECORD_SIZE;
  }
}

function grown(values: Float64Array, length: number, filler: number) {
  const larger = new Float64Array(length).fill(filler, values.length);
  larger.set(values);
  return larger;
}

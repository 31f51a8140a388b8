import FlatQueue from 'flatqueue';

/** Where each number of a way stands among its `WAY_SIZE`. */
export const NODE = 0;
/** The way that it extends or, counting down from -1, the start that it leaves. */
export const PARENT = 1;
export const COST = 2;
/** Where exactly it leaves the parent's node, and the cost up to there. */
export const BEND_X = 3;
export const BEND_Y = 4;
export const BEND_COST = 5;
/** Of its last leg. `BY_LINK` for a link. */
export const RATE = 6;
/** 1 while its cost is only hoped for: it left a gate off the middle, and no ray has checked that yet. */
export const UNCHECKED = 7;
const WAY_SIZE = 8;

export const BY_LINK = 0;
const UNKNOWN = -1;

const spare: Frontier[] = [];
const MOST_SPARE = 4;

/** The ways that one search has found, and the queue of those to go on from. Searches take turns with a few of these. */
export class Frontier {
  /** A way is known by where its numbers start. */
  ways = new Float64Array(256 * WAY_SIZE);
  /** By node: a cost at which it can surely be reached. */
  best = new Float64Array(0);
  /** By node: the cost at which the search last went on from it. */
  settled = new Float64Array(0);
  /** By node: a lower bound on the rest of the route, or below zero until it is wanted. */
  rest = new Float64Array(0);
  /** The nodes that have a `rest`, which are all that any way leads to. */
  readonly met: number[] = [];
  readonly open = new FlatQueue<number>();
  private size = 0;

  static take(): Frontier {
    return spare.pop() ?? new Frontier();
  }

  giveBack(): void {
    for (const node of this.met) {
      this.best[node] = this.settled[node] = Infinity;
      this.rest[node] = UNKNOWN;
    }
    this.met.length = this.size = 0;
    this.open.clear();
    if (spare.length < MOST_SPARE) spare.push(this);
  }

  makeRoom(nodeCount: number): void {
    if (nodeCount <= this.best.length) return;
    this.best = grown(this.best, 2 * nodeCount, Infinity);
    this.settled = grown(this.settled, 2 * nodeCount, Infinity);
    this.rest = grown(this.rest, 2 * nodeCount, UNKNOWN);
  }

  /** `ways` may be replaced. */
  newWay(): number {
    if (this.size === this.ways.length) this.ways = grown(this.ways, 2 * this.size, 0);
    this.size += WAY_SIZE;
    return this.size - WAY_SIZE;
  }
}

function grown(values: Float64Array, length: number, filler: number) {
  const larger = new Float64Array(length).fill(filler, values.length);
  larger.set(values);
  return larger;
}

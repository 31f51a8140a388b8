import FlatQueue from 'flatqueue';

/** Where each number of a node's label stands among its `LABEL_SIZE`. */
export const COST = 0;
export const BOUND = 1;
/** The key under which it last entered the queue. */
export const KEY = 2;
/** The last bend before the node, the cost up to there, and the rate from there on. */
export const BEND_X = 3;
export const BEND_Y = 4;
export const BEND_COST = 5;
export const RATE = 6;
/** The expansion that reached it, by number or, counting down from -1, the start. */
export const PARENT = 7;
export const LABEL_SIZE = 8;

const spare: Labels[] = [];
const MOST_SPARE = 4;

/** What one search knows of each node. Searches take turns with a few of these, and none needs clearing. */
export class Labels {
  values = new Float64Array(0);
  /** By node: a label holds only if this is the current search's number. */
  owner = new Uint32Array(0);
  search = 0;
  readonly open = new FlatQueue<number>();

  static take(): Labels {
    const labels = spare.pop() ?? new Labels();
    labels.search++;
    labels.open.clear();
    return labels;
  }

  giveBack(): void {
    if (spare.length < MOST_SPARE && this.search < 2 ** 30) spare.push(this);
  }

  makeRoom(nodeCount: number): void {
    if (nodeCount <= this.owner.length) return;
    const { values, owner } = this;
    this.values = new Float64Array(2 * nodeCount * LABEL_SIZE);
    this.owner = new Uint32Array(2 * nodeCount);
    this.values.set(values);
    this.owner.set(owner);
  }

  costOf(node: number): number {
    return this.owner[node] === this.search ? this.values[node * LABEL_SIZE + COST] : Infinity;
  }
}

import FlatQueue from 'flatqueue';
import type { PrunedTree } from './pruned-tree.ts';

/**
 * Each round samples at least `trees` shortest-path trees, and at least `corners` entries for each remaining corner.
 */
const SAMPLE = { corners: 4, trees: 16 };
/** A round ends when its hubs cover this fraction of the sampled routes. The rest are too few to be a fair sample. */
const COVERED_PER_ROUND = 0.6;

/** Sampled routes as a forest of shortest-path trees. Each member is the route from a root to one corner. */
class Sample {
  readonly corner: number[] = [];
  readonly parent: number[] = [];
  /** How many routes not yet covered run through the member. */
  readonly weight: number[] = [];
  readonly firstChild: number[] = [];
  readonly nextSibling: number[] = [];
  /** The next member of the same corner. */
  readonly nextOfCorner: number[] = [];
  /** By corner. */
  readonly firstMember: Int32Array;
  readonly score: Float64Array;
  private readonly memberOf: Int32Array;

  constructor(cornerCount: number) {
    this.firstMember = new Int32Array(cornerCount).fill(-1);
    this.memberOf = new Int32Array(cornerCount);
    this.score = new Float64Array(cornerCount);
  }

  add({ order, size, parent: parentOf }: PrunedTree): void {
    const { corner, parent, weight, firstChild, memberOf, firstMember } = this;
    const root = corner.length;
    for (let i = 0; i < size; i++) {
      const member = corner.push(order[i]) - 1;
      const above = i ? memberOf[parentOf[order[i]]] : -1;
      memberOf[order[i]] = member;
      parent.push(above);
      weight.push(1);
      firstChild.push(-1);
      this.nextSibling.push(i ? firstChild[above] : -1);
      if (i) firstChild[above] = member;
      this.nextOfCorner.push(firstMember[order[i]]);
      firstMember[order[i]] = member;
    }
    for (let member = corner.length - 1; member > root; member--) weight[parent[member]] += weight[member];
    for (let member = root; member < corner.length; member++) this.score[corner[member]] += weight[member];
  }

  /** The corner's score without its best tree, because a corner near a sampled root scores higher than it deserves. */
  priorityOf(corner: number): number {
    let best = 0;
    for (let member = this.firstMember[corner]; member >= 0; member = this.nextOfCorner[member]) {
      best = Math.max(best, this.weight[member]);
    }
    return this.score[corner] - best + (best ? 0.5 : 0);
  }

  /** Removes the routes that run through the corner, and returns how many there were. */
  cover(hub: number): number {
    const { corner, parent, weight, score } = this;
    const covered = score[hub];
    for (let member = this.firstMember[hub]; member >= 0; member = this.nextOfCorner[member]) {
      const lost = weight[member];
      if (!lost) continue;
      for (let above = parent[member]; above >= 0; above = parent[above]) {
        weight[above] -= lost;
        score[corner[above]] -= lost;
      }
      const below = [member];
      for (let each = below.pop(); each !== undefined; each = below.pop()) {
        score[corner[each]] -= weight[each];
        weight[each] = 0;
        for (let child = this.firstChild[each]; child >= 0; child = this.nextSibling[child]) {
          if (weight[child]) below.push(child);
        }
      }
    }
    return covered;
  }
}

/**
 * Yields every corner, starting with those that the most routes pass. The caller must label each corner before it asks
 * for the next, so that later rounds sample only the routes that have no hub yet.
 */
export function* chooseHubs(tree: PrunedTree, random: () => number): Generator<number> {
  const count = tree.order.length;
  for (let left = Array.from(tree.order, (_, corner) => corner); left.length; ) {
    const sample = new Sample(count);
    for (let i = 0; i < left.length && (i < SAMPLE.trees || sample.corner.length < SAMPLE.corners * left.length); i++) {
      const drawn = i + Math.floor(random() * (left.length - i));
      [left[i], left[drawn]] = [left[drawn], left[i]];
      tree.grow(left[i]);
      sample.add(tree);
    }
    const best = new FlatQueue<number>();
    for (const corner of left) if (sample.score[corner]) best.push(corner, -sample.priorityOf(corner));
    for (let toCover = COVERED_PER_ROUND * sample.corner.length; toCover > 0 && best.length; ) {
      const corner = best.pop() ?? 0;
      const priority = sample.priorityOf(corner);
      // Priorities only decrease, so a corner that is still first after an update is the best.
      if (-priority > (best.peekValue() ?? 0)) best.push(corner, -priority);
      else {
        toCover -= sample.cover(corner);
        yield corner;
      }
    }
    left = left.filter((corner) => !tree.isHub[corner]);
  }
}

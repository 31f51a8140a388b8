import FlatQueue from 'flatqueue';
import { COLLINEAR } from '../ground/tolerances.ts';
import type { CornerGraph } from './corner-graph.ts';

/** Lengths this close, in map units, differ only by the order in which they were summed. */
const SAME_LENGTH = 1e-7;
const NONE = -1;

/** The labels during the build. For each exit: hub, distance, hub, distance... */
export type GrowingLabels = number[][];

/** The shortest-path tree from one corner, pruned to the routes that have no hub yet. Each `grow` reuses the arrays. */
export class PrunedTree {
  /** The corners in the order reached, the root first. */
  readonly order: Int32Array;
  size = 0;
  /** By corner. */
  readonly distance: Float64Array;
  readonly parent: Int32Array;
  /** By corner: the exit that leads back towards the root. */
  readonly exitBack: Int32Array;
  readonly isHub: Uint8Array;
  /** The number of arcs and label entries read so far. Unlike time, it is the same on every machine. */
  work = 0;
  private readonly rootToHub: Float64Array;
  private readonly reached: number[] = [];
  private readonly open = new FlatQueue<number>();

  constructor(
    private readonly graph: CornerGraph,
    private readonly labels: GrowingLabels,
  ) {
    const { count } = graph.nodes;
    this.order = new Int32Array(count);
    this.distance = new Float64Array(count).fill(Infinity);
    this.parent = new Int32Array(count);
    this.exitBack = new Int32Array(count);
    this.isHub = new Uint8Array(count);
    this.rootToHub = new Float64Array(count).fill(Infinity);
  }

  grow(root: number): void {
    const { distance, open, rootToHub, reached } = this;
    for (const corner of reached) distance[corner] = Infinity;
    reached.length = 0;
    const rootLabels = [this.labels[2 * root], this.labels[2 * root + 1]];
    for (const label of rootLabels) {
      for (let i = 0; i < label.length; i += 2) rootToHub[label[i]] = Math.min(rootToHub[label[i]], label[i + 1]);
    }
    reached.push(root);
    distance[root] = 0;
    this.parent[root] = NONE;
    this.order[0] = root;
    this.size = 1;
    this.relax(root, 2 * root, 0, 0);
    this.relax(root, 2 * root + 1, 0, 0);
    const { x, y } = this.graph.nodes;
    for (let length = open.peekValue(); length !== undefined; length = open.peekValue()) {
      const corner = open.pop() ?? root;
      if (length !== distance[corner] || this.isHub[corner] || this.isCovered(corner, length)) continue;
      this.order[this.size++] = corner;
      const [parent, onward] = [this.parent[corner], this.exitBack[corner] ^ 1];
      const side = onward & 1 ? 1 : -1;
      this.relax(corner, onward, side * (x[corner] - x[parent]), side * (y[corner] - y[parent]));
    }
    for (const label of rootLabels) for (let i = 0; i < label.length; i += 2) rootToHub[label[i]] = Infinity;
  }

  /** Follows the exit's arcs that turn clockwise from the vector, or not at all. */
  private relax(corner: number, exit: number, inX: number, inY: number): void {
    const { arcStart, arcBack, arcLength, nodes } = this.graph;
    const { x, y } = nodes;
    const { distance } = this;
    const end = arcStart[exit + 1];
    this.work += end - arcStart[exit];
    for (let arc = arcStart[exit]; arc < end; arc++) {
      const other = arcBack[arc] >> 1;
      const length = distance[corner] + arcLength[arc];
      if (length >= distance[other] - SAME_LENGTH) continue;
      if (inX * (y[other] - y[corner]) - inY * (x[other] - x[corner]) < -COLLINEAR) continue;
      if (distance[other] === Infinity) this.reached.push(other);
      distance[other] = length;
      this.parent[other] = corner;
      this.exitBack[other] = arcBack[arc];
      this.open.push(other, length);
    }
  }

  private isCovered(corner: number, length: number): boolean {
    const { rootToHub } = this;
    for (let turn = 0; turn < 2; turn++) {
      const label = this.labels[this.exitBack[corner] ^ turn];
      this.work += label.length >> 1;
      for (let i = 0; i < label.length; i += 2) {
        if (rootToHub[label[i] | 0] + label[i + 1] <= length + SAME_LENGTH) return true;
      }
    }
    return false;
  }
}

import { withRoom } from '../../typed-arrays.ts';

/** The `via` of an edge that is one straight leg. */
export const STRAIGHT = -1;
/** The `via` of an edge that first follows its start's border, towards the first or second vector of the wedge. */
export const DEPARTS = [-2, -3];

/** Edges of the visibility graph in flat arrays, which are replaced as they grow. */
export class EdgeList {
  size = 0;
  target = new Int32Array(256);
  cost = new Float64Array(256);
  /** The mesh edge that it runs along after its first leg, or one of the values above. See `criticalPoint`. */
  via = new Int32Array(256);
  /** Only for the edges of corners. See `sortByBearing`. */
  bearing = new Int16Array(0);

  /** Adds a range of another list's edges. */
  copy(from: EdgeList, first: number, end: number): void {
    for (let edge = first; edge < end; edge++) this.add(from.target[edge], from.cost[edge], from.via[edge]);
    this.bearing = withRoom(this.bearing, this.target.length);
    this.bearing.set(from.bearing.subarray(first, end), this.size - (end - first));
  }

  add(target: number, cost: number, via: number): void {
    const edge = this.size++;
    if (edge === this.target.length) {
      this.target = withRoom(this.target, this.size);
      this.cost = withRoom(this.cost, this.size);
      this.via = withRoom(this.via, this.size);
    }
    this.target[edge] = target;
    this.cost[edge] = cost;
    this.via[edge] = via;
  }
}

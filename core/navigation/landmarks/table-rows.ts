import type { LandmarkData } from '../../bake/mesh-data.ts';
import { withRoom } from '../../typed-arrays.ts';
import type { Nodes } from '../graph/nodes.ts';

export const NO_ROW = -1;
/** Rows are stored with this added, so that the 0 of a fresh array means "not known yet". */
const KNOWN = 2;

/** Finds the row of a position by binary search. */
export function rowAt({ places }: LandmarkData, surface: number, x: number, y: number): number {
  for (let low = 0, high = places.length / 3; low < high; ) {
    const row = (low + high) >> 1;
    const order = places[3 * row] - surface || places[3 * row + 1] - x || places[3 * row + 2] - y;
    if (order === 0) return row;
    if (order < 0) low = row + 1;
    else high = row;
  }
  return NO_ROW;
}

/** Matches the nodes of a graph to the rows of a landmark table, by their positions. */
export class TableRows {
  private rows = new Int32Array(0);

  constructor(
    private readonly data: LandmarkData,
    private readonly nodes: Nodes,
  ) {}

  of(node: number): number {
    return node < this.rows.length && this.rows[node] ? this.rows[node] - KNOWN : this.find(node);
  }

  private find(node: number): number {
    const { field, x, y, count } = this.nodes;
    const row = rowAt(this.data, field[node].surface.id, x[node], y[node]);
    this.rows = withRoom(this.rows, count);
    this.rows[node] = row + KNOWN;
    return row;
  }
}

/** Lowers each of `least` to its landmark's cost in the row that starts at `first`, plus the leg. */
export function lessen(least: number[], costs: Float32Array, first: number, leg: number): void {
  for (let i = 0; i < least.length; i++) if (costs[first + i] + leg < least[i]) least[i] = costs[first + i] + leg;
}

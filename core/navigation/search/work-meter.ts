import { withRoom } from '../../typed-arrays.ts';
import type { Sweeps } from '../graph/sweeps.ts';

/** A sweep passes this many polygons in about the time that a search takes to expand a node. */
const VISITS_PER_UNIT = 8;
/** And a search looks at this many edges. */
const EDGES_PER_UNIT = 128;

/**
 * Counts the work of searches, in units of one node's expansion. Sweeps are cached in the scene, but each meter counts
 * a sweep the first time that one of its own searches needs it. So a count never depends on what others have asked, and
 * a seed gives the same simulation in a scene that has been used before.
 */
export class WorkMeter {
  spent = 0;
  private readonly paidBySweeps = new WeakMap<Sweeps, Int32Array<ArrayBuffer>>();
  private sweeps: Sweeps | null = null;
  /** By node: the serial number of the last sweep that was counted. */
  private paid = new Int32Array(0);

  countVisits(polygons: number): void {
    this.spent += polygons / VISITS_PER_UNIT;
  }

  countExpansion(sweeps: Sweeps, node: number): void {
    this.spent += 1 + (sweeps.edgeEnd[node] - sweeps.firstEdge[node]) / EDGES_PER_UNIT;
    if (sweeps !== this.sweeps || node >= this.paid.length) {
      this.sweeps = sweeps;
      this.paid = withRoom(this.paidBySweeps.get(sweeps) ?? new Int32Array(0), sweeps.serial.length);
      this.paidBySweeps.set(sweeps, this.paid);
    }
    if (this.paid[node] === sweeps.serial[node]) return;
    this.paid[node] = sweeps.serial[node];
    this.countVisits(sweeps.visits[node]);
  }
}

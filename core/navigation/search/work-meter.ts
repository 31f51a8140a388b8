import { withRoom } from '../../typed-arrays.ts';
import type { Sweeps } from '../graph/sweeps.ts';
import type { VisibilityGraph } from '../graph/visibility-graph.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';

/** What can be done in about the time that a search takes to expand a node: polygons swept, edges found, edges read. */
const PER_UNIT = { visits: 3, foundEdges: 5, readEdges: 128 };

/** Work that can be paused. It yields when its meter is spent. */
export type Work<Result = void> = Generator<void, Result>;

/** Does the work in one go. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * Counts the work of searches, in units of one node's expansion. Sweeps are cached in the scene, but each meter counts
 * a sweep the first time that one of its own searches needs it. So a count never depends on what others have asked, and
 * a seed gives the same simulation in a scene that has been used before.
 */
export class WorkMeter {
  spent = 0;
  /** Work pauses when `spent` gets here. */
  limit = Infinity;
  /** The size of the last grant. */
  granted = 0;
  private readonly paidOnce = new WeakSet<object>();
  /** By kind of graph and then by place: the version of the ground that the last counted sweep from there saw. */
  private readonly paidByScene = new WeakMap<NavScene, Map<string, Map<number, number>>>();
  /** The rest spare most expansions a look into that. */
  private readonly checkedBySweeps = new WeakMap<Sweeps, Int32Array<ArrayBuffer>>();
  private sweeps: Sweeps | null = null;
  private paid = new Map<number, number>();
  /** By node: the serial number of the last sweep that was looked up. */
  private checked = new Int32Array(0);

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  /** Allows this much more work from now on, whatever was left or overspent before. */
  grant(units: number): void {
    this.granted = units;
    this.limit = this.spent + units;
  }

  count(units: number): void {
    this.spent += units;
  }

  /** Counts the making of something that is then cached, the first time that this meter hears of it. */
  countOnce(cached: object, units: number): void {
    if (this.paidOnce.has(cached)) return;
    this.paidOnce.add(cached);
    this.spent += units;
  }

  countSweep(visits: number, edges: number): void {
    this.spent += sweepWork(visits, edges);
  }

  countExpansion(graph: VisibilityGraph, node: number): void {
    const { sweeps } = graph;
    const edges = sweeps.edgeEnd[node] - sweeps.firstEdge[node];
    this.spent += 1 + edges / PER_UNIT.readEdges;
    if (sweeps !== this.sweeps || node >= this.checked.length) this.turnTo(graph);
    if (this.checked[node] === sweeps.serial[node]) return;
    this.checked[node] = sweeps.serial[node];
    if (this.notePaid(graph, node)) this.countSweep(sweeps.visits[node], edges);
  }

  private turnTo({ sweeps, space, detail }: VisibilityGraph): void {
    this.sweeps = sweeps;
    this.checked = withRoom(this.checkedBySweeps.get(sweeps) ?? new Int32Array(0), sweeps.serial.length);
    this.checkedBySweeps.set(sweeps, this.checked);
    const byKind = this.paidByScene.get(space.navScene) ?? new Map<string, Map<number, number>>();
    const kind = `${detail.maxGapCost} ${space.filter.signature}`;
    this.paid = byKind.get(kind) ?? new Map();
    this.paidByScene.set(space.navScene, byKind.set(kind, this.paid));
  }

  /**
   * Returns whether the sweep is new to this meter. It goes by the node's place and not by its number, since a scene
   * drops a whole graph at times that depend on all who use it. Two places that share a key only make a count low.
   */
  private notePaid({ nodes, sweeps }: VisibilityGraph, node: number): boolean {
    const { mesh } = nodes.field[node];
    const key = (Math.imul(16 * nodes.x[node], 0x9e3779b1) + 16 * nodes.y[node] + mesh.surface) >> 1;
    let version = 0;
    for (const chunk of mesh.grid.chunksIn(sweeps.boxOf(node))) version = Math.max(version, mesh.groundVersion(chunk));
    if (this.paid.get(key) === version) return false;
    this.paid.set(key, version);
    return true;
  }
}

export function sweepWork(visits: number, edges: number): number {
  return visits / PER_UNIT.visits + edges / PER_UNIT.foundEdges;
}

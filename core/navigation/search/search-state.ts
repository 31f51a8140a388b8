import FlatQueue from 'flatqueue';
import { withRoom } from '../../typed-arrays.ts';
import { EdgeList } from '../graph/edge-list.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';

/** The `edge` of a node that was reached by a link. */
export const BY_LINK = -1;
export const NO_EDGE = -1;
/** The `landmark` of a node whose bound is still a quick guess. */
export const GUESSED = -1;
/** The `parent` of a node that was reached straight from a start. Its `edge` is then one of `endEdges`. */
export const START = -1;

const pool: SearchState[] = [];
const MAX_POOLED = 4;

/**
 * What one search knows. Each node that it reaches gets the next free slot, so that a search of a large graph still
 * stays in the processor's cache. The arrays are replaced as they grow. Instances are pooled.
 */
export class SearchState {
  /** By node: a way there is of use only if it costs less than this. It is Infinity until the node has a slot. */
  toBeat = new Float64Array(0);
  slotOf = new Int32Array(0);
  /** By node: the cheapest of `endEdges` from a goal to it, or `NO_EDGE`. */
  goalEdge = new Int32Array(0);
  slotCount = 0;
  /** The rest are by slot. */
  node = new Int32Array(0);
  cost = new Float64Array(0);
  /** The slot of the node before. */
  parent = new Int32Array(0);
  edge = new Int32Array(0);
  /** The heuristic's bound on the remaining cost. */
  remaining = new Float64Array(0);
  /** The landmark that gave that bound. */
  landmark = new Int32Array(0);
  /** `cost` plus `remaining`, or Infinity once the node is expanded at that cost. */
  key = new Float64Array(0);
  /** The edges from the starts and the goals, which are no nodes. */
  readonly endEdges = new EdgeList();
  /** The link that is being followed, as an edge. */
  readonly linkEdge = new EdgeList();
  /** Of slots. It may hold one several times. */
  readonly queue = new FlatQueue<number>();
  /** The edges that one expansion goes on by. */
  picked = new Int32Array(0);
  private readonly ends: { meshPoint: MeshPoint; edgeEnd: number }[] = [];

  static acquire(): SearchState {
    return pool.pop() ?? new SearchState();
  }

  release(): void {
    const { endEdges, node, toBeat, goalEdge } = this;
    for (let slot = 0; slot < this.slotCount; slot++) toBeat[node[slot]] = Infinity;
    for (let edge = 0; edge < endEdges.size; edge++) goalEdge[endEdges.target[edge]] = NO_EDGE;
    this.slotCount = endEdges.size = this.ends.length = 0;
    this.queue.clear();
    if (pool.length < MAX_POOLED) pool.push(this);
  }

  reserve(nodeCount: number): void {
    const { length } = this.toBeat;
    if (nodeCount <= length) return;
    this.toBeat = withRoom(this.toBeat, nodeCount).fill(Infinity, length);
    this.goalEdge = withRoom(this.goalEdge, nodeCount).fill(NO_EDGE, length);
    this.slotOf = withRoom(this.slotOf, this.toBeat.length);
    this.picked = withRoom(this.picked, this.toBeat.length + 1);
  }

  /** Makes room for this many more slots. */
  reserveSlots(count: number): void {
    const room = this.slotCount + count;
    if (room <= this.node.length) return;
    this.node = withRoom(this.node, room);
    this.cost = withRoom(this.cost, room);
    this.parent = withRoom(this.parent, room);
    this.edge = withRoom(this.edge, room);
    this.remaining = withRoom(this.remaining, room);
    this.landmark = withRoom(this.landmark, room);
    this.key = withRoom(this.key, room);
  }

  /** Records that the latest of `endEdges` start at this mesh point. */
  closeEnd(meshPoint: MeshPoint): void {
    this.ends.push({ meshPoint, edgeEnd: this.endEdges.size });
  }

  /** The start or goal that one of `endEdges` belongs to. */
  endOf(edge: number): MeshPoint {
    let end = this.ends.length - 1;
    while (end > 0 && edge < this.ends[end - 1].edgeEnd) end--;
    return this.ends[end].meshPoint;
  }
}

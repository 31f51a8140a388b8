import FlatQueue from 'flatqueue';
import { withRoom } from '../../typed-arrays.ts';
import { EdgeList } from '../graph/edge-list.ts';
import { NO_NODE } from '../graph/nodes.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';

/** The `edge` of a node that was reached by a link. */
export const BY_LINK = -1;
export const NO_EDGE = -1;
/** The `landmark` of a node whose bound is still a quick guess. */
export const GUESSED = -1;
/** The `parent` of a node that was reached straight from a start. Its `edge` is then one of `endEdges`. */
export const START = NO_NODE;

const pool: SearchState[] = [];
const MAX_POOLED = 4;

/** What one search knows. The arrays are by node, and are replaced as they grow. Instances are pooled. */
export class SearchState {
  /** A way to the node is of use only if it costs less than this. */
  toBeat = new Float64Array(0);
  /** The rest are set when the node is first reached. */
  cost = new Float64Array(0);
  parent = new Int32Array(0);
  edge = new Int32Array(0);
  /** The heuristic's bound on the remaining cost. */
  remaining = new Float64Array(0);
  /** The landmark that gave that bound. */
  landmark = new Int32Array(0);
  /** 1 until the node is expanded at its present cost. The queue may hold it several times. */
  isOpen = new Uint8Array(0);
  /** The cheapest of `endEdges` from a goal to the node, or `NO_EDGE`. */
  goalEdge = new Int32Array(0);
  /** The edges from the starts and the goals, which are no nodes. */
  readonly endEdges = new EdgeList();
  /** The link that is being followed, as an edge. */
  readonly linkEdge = new EdgeList();
  readonly queue = new FlatQueue<number>();
  /** The nodes that were reached, so that `release` resets only those. */
  reached = new Int32Array(0);
  reachedCount = 0;
  /** The edges that one expansion goes on by. */
  picked = new Int32Array(0);
  private readonly ends: { meshPoint: MeshPoint; edgeEnd: number }[] = [];

  static acquire(): SearchState {
    return pool.pop() ?? new SearchState();
  }

  release(): void {
    const { endEdges, reached, toBeat, goalEdge } = this;
    for (let i = 0; i < this.reachedCount; i++) toBeat[reached[i]] = Infinity;
    for (let edge = 0; edge < endEdges.size; edge++) goalEdge[endEdges.target[edge]] = NO_EDGE;
    this.reachedCount = endEdges.size = this.ends.length = 0;
    this.queue.clear();
    if (pool.length < MAX_POOLED) pool.push(this);
  }

  reserve(nodeCount: number): void {
    const { length } = this.toBeat;
    if (nodeCount <= length) return;
    this.toBeat = withRoom(this.toBeat, nodeCount).fill(Infinity, length);
    this.goalEdge = withRoom(this.goalEdge, nodeCount).fill(NO_EDGE, length);
    this.cost = withRoom(this.cost, nodeCount);
    this.parent = withRoom(this.parent, nodeCount);
    this.edge = withRoom(this.edge, nodeCount);
    this.remaining = withRoom(this.remaining, nodeCount);
    this.landmark = withRoom(this.landmark, nodeCount);
    this.isOpen = withRoom(this.isOpen, nodeCount);
    this.picked = withRoom(this.picked, nodeCount + 1);
    this.reached = withRoom(this.reached, nodeCount);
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

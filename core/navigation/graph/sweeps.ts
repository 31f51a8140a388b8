import type { Box } from '../../geometry/box.ts';
import { withRoom } from '../../typed-arrays.ts';
import type { EdgeFinder } from './edge-finder.ts';
import { EdgeList } from './edge-list.ts';

/** What the sweep from each node found. The arrays are by node, and are replaced as they grow. */
export class Sweeps {
  /** Counts from 1 in the order of the sweeps. It is 0 for a node that has none. */
  serial = new Int32Array(0);
  /** The node's edges in the graph's list, from the first up to the end. */
  firstEdge = new Int32Array(0);
  edgeEnd = new Int32Array(0);
  /** As the edge finder gave them. */
  cheapEnd = new Int32Array(0);
  gateError = new Float64Array(0);
  visits = new Int32Array(0);
  /** How many edges of the graph's list belong to forgotten sweeps. */
  deadEdges = 0;
  /** Left, top, right and bottom of all that the sweep saw. */
  private boxes = new Float64Array(0);
  private count = 0;

  has(node: number): boolean {
    return node < this.serial.length && this.serial[node] !== 0;
  }

  set(node: number, firstEdge: number, edgeEnd: number, { box, cheapEnd, gateError, visits }: EdgeFinder): void {
    if (node >= this.serial.length) {
      this.serial = withRoom(this.serial, node + 1);
      const { length } = this.serial;
      this.firstEdge = withRoom(this.firstEdge, length);
      this.edgeEnd = withRoom(this.edgeEnd, length);
      this.cheapEnd = withRoom(this.cheapEnd, length);
      this.gateError = withRoom(this.gateError, length);
      this.visits = withRoom(this.visits, length);
      this.boxes = withRoom(this.boxes, 4 * length);
    }
    this.serial[node] = ++this.count;
    this.firstEdge[node] = firstEdge;
    this.edgeEnd[node] = edgeEnd;
    this.cheapEnd[node] = cheapEnd;
    this.gateError[node] = gateError;
    this.visits[node] = visits;
    this.boxes.set([box.left, box.top, box.right, box.bottom], 4 * node);
  }

  /** Returns a list of only the edges that are still in use. The sweeps then refer to that one. */
  compact(edges: EdgeList): EdgeList {
    const kept = new EdgeList();
    for (let node = 0; node < this.serial.length; node++) {
      if (!this.serial[node]) continue;
      const shift = kept.size - this.firstEdge[node];
      kept.copy(edges, this.firstEdge[node], this.edgeEnd[node]);
      this.firstEdge[node] += shift;
      this.cheapEnd[node] += shift;
      this.edgeEnd[node] += shift;
    }
    this.deadEdges = 0;
    return kept;
  }

  boxOf(node: number): Box {
    const { boxes } = this;
    return { left: boxes[4 * node], top: boxes[4 * node + 1], right: boxes[4 * node + 2], bottom: boxes[4 * node + 3] };
  }

  forgetThoseAcross({ left, top, right, bottom }: Box): void {
    const { serial, boxes } = this;
    for (let node = 0; node < serial.length; node++) {
      const at = 4 * node;
      if (!serial[node] || boxes[at] > right || boxes[at + 1] > bottom) continue;
      if (boxes[at + 2] < left || boxes[at + 3] < top) continue;
      serial[node] = 0;
      this.deadEdges += this.edgeEnd[node] - this.firstEdge[node];
    }
  }
}

import { type Box, distanceToBox, growBox } from '../../geometry/box.ts';
import { magnitude } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';
import {
  cornerOf,
  fanAround,
  type MeshPoint,
  meshPointAtVertex,
  meshPointIn,
  type Wedge,
} from '../ground/mesh-point.ts';

/** A wall's corner in ground of one rate. A shortest route only brushes past it. */
export const CORNER = 0;
/** A vertex on a border between rates, or a link's end. A route may turn any way there. */
export const JUNCTION = 1;
/** A short stretch of a border. A route crosses it wherever is cheapest. */
export const GATE = 2;
/** Its ground has changed. */
export const GONE = 3;

export const NO_NODE = -1;
const UNKNOWN = -2;

/** The places where a route can bend. Each is made when a sweep first sees it. */
export class Nodes {
  readonly x: number[] = [];
  readonly y: number[] = [];
  readonly kind: number[] = [];
  /** Four numbers a node. A corner has its wedge; a gate has the vector from its middle to one end, then two zeros. */
  readonly shape: number[] = [];
  readonly field: CostField[] = [];
  /** The edge that starts at the node or, for a gate, that it lies on. A link's end has its mesh point instead. */
  readonly place: (number | MeshPoint)[] = [];
  goneCount = 0;

  get count(): number {
    return this.x.length;
  }

  add(field: CostField, place: number | MeshPoint, kind: number, x: number, y: number, shape = [0, 0, 0, 0]): number {
    this.y.push(y);
    this.kind.push(kind);
    this.shape.push(shape[0], shape[1], shape[2], shape[3]);
    this.field.push(field);
    this.place.push(place);
    return this.x.push(x) - 1;
  }

  remove(node: number): void {
    if (this.kind[node] !== GONE) this.goneCount++;
    this.kind[node] = GONE;
  }

  wedgeOf(node: number): Wedge {
    const { shape } = this;
    return { outX: shape[4 * node], outY: shape[4 * node + 1], backX: shape[4 * node + 2], backY: shape[4 * node + 3] };
  }

  meshPointOf(node: number): MeshPoint {
    const [field, place] = [this.field[node], this.place[node]];
    if (typeof place !== 'number') return place;
    return this.kind[node] === GATE
      ? this.meshPointOnGate(node, this.x[node], this.y[node])
      : meshPointAtVertex(field, place);
  }

  meshPointOnGate(gate: number, x: number, y: number): MeshPoint {
    const [field, place] = [this.field[gate], this.place[gate]];
    return typeof place === 'number' ? meshPointIn(field, field.mesh.polygonOf[place], x, y) : place;
  }
}

/**
 * A route keeps a corner's walls to one side as it leaves, so each corner has two exits: exit 2c has them anticlockwise of
 * the way ahead, and 2c + 1 clockwise. A route that would go back by one exit goes on by the other, `exit ^ 1`.
 */
export function exitTowards({ x, y, shape }: Nodes, corner: number, toX: number, toY: number): number {
  const wallX = shape[4 * corner] + shape[4 * corner + 2];
  const wallY = shape[4 * corner + 1] + shape[4 * corner + 3];
  return 2 * corner + Number((toX - x[corner]) * wallY > (toY - y[corner]) * wallX);
}

/** Which nodes stand on the vertices, edges and polygons of one mesh. */
export class MeshNodes {
  /** The ends of links, by polygon. */
  readonly linkEnds = new Map<number, number[]>();
  private atVertex = new Int32Array(0);
  private firstGate = new Int32Array(0);

  constructor(
    private readonly nodes: Nodes,
    readonly field: CostField,
    /** The longest that a gate may be, in map units. */
    private readonly gateLength: number,
  ) {
    this.makeRoom();
  }

  /** The node where the edge starts, or `NO_NODE`. */
  nodeAt(edge: number): number {
    const node = this.atVertex[edge];
    return node === UNKNOWN ? this.classify(edge) : node;
  }

  gateCount(edge: number): number {
    const { x, y, next } = this.field.mesh;
    return Math.ceil(magnitude(x[next[edge]] - x[edge], y[next[edge]] - y[edge]) / this.gateLength);
  }

  /** The first of the gates on a border edge. The rest follow it in number. */
  gatesOn(edge: number): number {
    if (this.firstGate[edge] !== UNKNOWN) return this.firstGate[edge];
    const { field, nodes } = this;
    const { x, y, next, twin } = field.mesh;
    // From the same side whichever is asked, so that the gates stand at the very same places in every graph.
    if ((x[next[edge]] - x[edge] || y[next[edge]] - y[edge]) < 0) return this.gatesOn(twin[edge]);
    const count = this.gateCount(edge);
    const halfX = (x[next[edge]] - x[edge]) / (2 * count);
    const halfY = (y[next[edge]] - y[edge]) / (2 * count);
    this.firstGate[edge] = this.firstGate[twin[edge]] = nodes.count;
    for (let halves = 1; halves < 2 * count; halves += 2) {
      nodes.add(field, edge, GATE, x[edge] + halves * halfX, y[edge] + halves * halfY, [halfX, halfY, 0, 0]);
    }
    return this.firstGate[edge];
  }

  /** Forgets what stood in a chunk, and on its border with the chunks around it. */
  forget(box: Box): void {
    this.makeRoom();
    const { mesh } = this.field;
    const isInside = (edge: number) => distanceToBox(mesh.startOf(edge), box) === 0;
    for (const region of mesh.grid.chunksIn(growBox(box, 1)).flatMap((chunk) => mesh.regionsByChunk[chunk])) {
      mesh.forEachEdge(region, (edge) => {
        if (!isInside(edge)) return;
        this.atVertex[edge] = UNKNOWN;
        if (isInside(mesh.next[edge])) this.firstGate[edge] = UNKNOWN;
      });
    }
  }

  private makeRoom(): void {
    const { length } = this.field.mesh.x;
    if (this.atVertex.length >= length) return;
    const grown = (values: Int32Array) => {
      const larger = new Int32Array(length).fill(UNKNOWN);
      larger.set(values);
      return larger;
    };
    this.atVertex = grown(this.atVertex);
    this.firstGate = grown(this.firstGate);
  }

  private classify(edge: number): number {
    const { field, nodes } = this;
    const { x, y, polygonOf } = field.mesh;
    const fan = fanAround(field, edge);
    const rate = field.rate[polygonOf[edge]];
    let node = NO_NODE;
    if (fan.some((each) => field.rate[polygonOf[each]] !== rate)) {
      node = nodes.add(field, edge, JUNCTION, x[edge], y[edge]);
    } else {
      const wedge = cornerOf(field, fan);
      const shape = wedge && [wedge.outX, wedge.outY, wedge.backX, wedge.backY];
      if (shape) node = nodes.add(field, edge, CORNER, x[edge], y[edge], shape);
    }
    for (const each of fan) this.atVertex[each] = node;
    return node;
  }
}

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

/** A corner of a wall, in ground of one rate. A shortest route passes it only along a tangent. */
export const CORNER = 0;
/** A vertex on a border between rates, or a link's end. A route may turn in any direction there. */
export const JUNCTION = 1;
/** A short segment of a border between rates. A route crosses it at the cheapest point. */
export const PORTAL = 2;
/** A node whose chunk has changed. It is no longer part of the graph. */
export const REMOVED = 3;

export const NO_NODE = -1;
const UNKNOWN = -2;

/** The nodes of the visibility graph: the points where a route can bend. Each is created when a sweep first sees it. */
export class Nodes {
  readonly x: number[] = [];
  readonly y: number[] = [];
  readonly kind: number[] = [];
  /** Four numbers for each node: the wedge of a corner, or the vector from the middle of a portal to one end. */
  readonly shape: number[] = [];
  readonly field: CostField[] = [];
  /** The edge that starts at the node, or that a portal lies on. A link's end has its mesh point instead. */
  readonly location: (number | MeshPoint)[] = [];
  removedCount = 0;

  get count(): number {
    return this.x.length;
  }

  add(
    field: CostField,
    location: number | MeshPoint,
    kind: number,
    x: number,
    y: number,
    shape = [0, 0, 0, 0],
  ): number {
    this.y.push(y);
    this.kind.push(kind);
    this.shape.push(shape[0], shape[1], shape[2], shape[3]);
    this.field.push(field);
    this.location.push(location);
    return this.x.push(x) - 1;
  }

  remove(node: number): void {
    if (this.kind[node] !== REMOVED) this.removedCount++;
    this.kind[node] = REMOVED;
  }

  wedgeOf(node: number): Wedge {
    const { shape } = this;
    return { outX: shape[4 * node], outY: shape[4 * node + 1], backX: shape[4 * node + 2], backY: shape[4 * node + 3] };
  }

  meshPointOf(node: number): MeshPoint {
    const [field, location] = [this.field[node], this.location[node]];
    if (typeof location !== 'number') return location;
    return this.kind[node] === PORTAL
      ? this.meshPointOnPortal(node, this.x[node], this.y[node])
      : meshPointAtVertex(field, location);
  }

  meshPointOnPortal(portal: number, x: number, y: number): MeshPoint {
    const [field, location] = [this.field[portal], this.location[portal]];
    return typeof location === 'number' ? meshPointIn(field, field.mesh.polygonOf[location], x, y) : location;
  }
}

/**
 * Each corner c has two exits, because a route leaves it with the walls on one side or the other. Exit 2c has the walls
 * anticlockwise of the direction of travel, and 2c + 1 has them clockwise. If a route leads back through `exit`, it
 * continues through `exit ^ 1`.
 */
export function exitTowards({ x, y, shape }: Nodes, corner: number, toX: number, toY: number): number {
  const wallX = shape[4 * corner] + shape[4 * corner + 2];
  const wallY = shape[4 * corner + 1] + shape[4 * corner + 3];
  return 2 * corner + Number((toX - x[corner]) * wallY > (toY - y[corner]) * wallX);
}

/** The nodes on the vertices, edges and polygons of one mesh. */
export class MeshNodes {
  /** The ends of links, by polygon. */
  readonly linkEnds = new Map<number, number[]>();
  private atVertex = new Int32Array(0);
  private firstPortal = new Int32Array(0);

  constructor(
    private readonly nodes: Nodes,
    readonly field: CostField,
    /** The longest that a portal may be, in map units. */
    private readonly portalLength: number,
  ) {
    this.reserve();
  }

  /** The node where the edge starts, or `NO_NODE`. */
  nodeAt(edge: number): number {
    const node = this.atVertex[edge];
    return node === UNKNOWN ? this.classify(edge) : node;
  }

  portalCount(edge: number): number {
    const { x, y, next } = this.field.mesh;
    return Math.ceil(magnitude(x[next[edge]] - x[edge], y[next[edge]] - y[edge]) / this.portalLength);
  }

  /** The first portal on a border edge. The others have the following node numbers. */
  portalsOn(edge: number): number {
    if (this.firstPortal[edge] !== UNKNOWN) return this.firstPortal[edge];
    const { field, nodes } = this;
    const { x, y, next, twin } = field.mesh;
    // Always computed from the same one of the two half-edges, so that portals have identical positions in every graph.
    if ((x[next[edge]] - x[edge] || y[next[edge]] - y[edge]) < 0) return this.portalsOn(twin[edge]);
    const count = this.portalCount(edge);
    const halfX = (x[next[edge]] - x[edge]) / (2 * count);
    const halfY = (y[next[edge]] - y[edge]) / (2 * count);
    this.firstPortal[edge] = this.firstPortal[twin[edge]] = nodes.count;
    for (let halves = 1; halves < 2 * count; halves += 2) {
      nodes.add(field, edge, PORTAL, x[edge] + halves * halfX, y[edge] + halves * halfY, [halfX, halfY, 0, 0]);
    }
    return this.firstPortal[edge];
  }

  /** Forgets the nodes in a chunk and on its border. */
  invalidate(box: Box): void {
    this.reserve();
    const { mesh } = this.field;
    const isInside = (edge: number) => distanceToBox(mesh.startOf(edge), box) === 0;
    for (const region of mesh.grid.chunksIn(growBox(box, 1)).flatMap((chunk) => mesh.regionsByChunk[chunk])) {
      mesh.forEachEdge(region, (edge) => {
        if (!isInside(edge)) return;
        this.atVertex[edge] = UNKNOWN;
        if (isInside(mesh.next[edge])) this.firstPortal[edge] = UNKNOWN;
      });
    }
  }

  private reserve(): void {
    const { length } = this.field.mesh.x;
    if (this.atVertex.length >= length) return;
    const grown = (values: Int32Array) => {
      const larger = new Int32Array(length).fill(UNKNOWN);
      larger.set(values);
      return larger;
    };
    this.atVertex = grown(this.atVertex);
    this.firstPortal = grown(this.firstPortal);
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

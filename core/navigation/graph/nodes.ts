import { withRoom } from '../../typed-arrays.ts';
import type { CostField } from '../ground/cost-field.ts';
import { type MeshPoint, meshPointAtVertex, meshPointIn, type Wedge } from '../ground/mesh-point.ts';

/** A corner of a wall, or a sharp one of much dearer ground. A cheapest route passes it only along a tangent. */
export const CORNER = 0;
/** A vertex of a border between rates at which the cheaper ground has half a turn or less. No route bends around it. */
export const TIP = 1;
/** Any other vertex of a border, or a link's end. A route may turn in any direction there. */
export const JUNCTION = 2;
/** A point between the two vertices of a border edge, where a route may cross. */
export const GATE = 3;
/** A node whose chunk has changed. It is no longer part of the graph. */
const REMOVED = 4;

export const NO_NODE = -1;

/**
 * The nodes of the visibility graph: the points where a route can bend. Each is created when a sweep first sees it.
 * The arrays are replaced as they grow: never hold one across a sweep.
 */
export class Nodes {
  count = 0;
  removedCount = 0;
  x = new Float64Array(64);
  y = new Float64Array(64);
  kind = new Uint8Array(64);
  /** Four numbers for each node: a corner's walls, or the vectors to the next nodes along a border. */
  wedge = new Float64Array(4 * 64);
  /** The cheaper rate, for a node on a border between just two. Otherwise Infinity. */
  borderRate = new Float64Array(64);
  readonly field: CostField[] = [];
  /** The edge that starts at the node, or that a gate lies on. A link's end has its mesh point instead. */
  readonly location: (number | MeshPoint)[] = [];

  add(field: CostField, location: number | MeshPoint, kind: number, x: number, y: number): number {
    const node = this.count++;
    if (node === this.x.length) {
      this.x = withRoom(this.x, this.count);
      this.y = withRoom(this.y, this.count);
      this.kind = withRoom(this.kind, this.count);
      this.borderRate = withRoom(this.borderRate, this.count);
      this.wedge = withRoom(this.wedge, 4 * this.count);
    }
    this.x[node] = x;
    this.y[node] = y;
    this.kind[node] = kind;
    this.borderRate[node] = Infinity;
    this.field.push(field);
    this.location.push(location);
    return node;
  }

  setWedge(node: number, { outX, outY, backX, backY }: Wedge, borderRate = Infinity): void {
    const { wedge } = this;
    wedge[4 * node] = outX;
    wedge[4 * node + 1] = outY;
    wedge[4 * node + 2] = backX;
    wedge[4 * node + 3] = backY;
    this.borderRate[node] = borderRate;
  }

  remove(node: number): void {
    if (this.kind[node] !== REMOVED) this.removedCount++;
    this.kind[node] = REMOVED;
  }

  isRemoved(node: number): boolean {
    return this.kind[node] === REMOVED;
  }

  wedgeOf(node: number): Wedge {
    const { wedge } = this;
    return { outX: wedge[4 * node], outY: wedge[4 * node + 1], backX: wedge[4 * node + 2], backY: wedge[4 * node + 3] };
  }

  meshPointOf(node: number): MeshPoint {
    const field = this.field[node];
    const location = this.location[node];
    if (typeof location !== 'number') return location;
    return this.kind[node] === GATE
      ? meshPointIn(field, field.mesh.polygonOf[location], this.x[node], this.y[node])
      : meshPointAtVertex(field, location);
  }
}

/**
 * Each corner c has two exits, because a route leaves it with the walls on one side or the other. Exit 2c has the walls
 * anticlockwise of the direction of travel, and 2c + 1 has them clockwise. If a route leads back through `exit`, it
 * continues through `exit ^ 1`.
 */
export function exitTowards({ x, y, wedge }: Nodes, corner: number, toX: number, toY: number): number {
  const wallX = wedge[4 * corner] + wedge[4 * corner + 2];
  const wallY = wedge[4 * corner + 1] + wedge[4 * corner + 3];
  return 2 * corner + Number((toX - x[corner]) * wallY > (toY - y[corner]) * wallX);
}

import type { Box } from '../../geometry/box.ts';
import type { MeshPoint, Wedge } from '../ground/mesh-point.ts';
import { type Cone, coneContains, Sweep, type SweepVisitor } from '../ground/sweep.ts';
import { COLLINEAR } from '../ground/tolerances.ts';
import { CORNER, type MeshNodes, NO_NODE, type Nodes } from './nodes.ts';

/** The nodes that can be reached in a straight line across ground of one rate. */
export interface VisibleSet {
  rate: number;
  nodes: number[];
}

export interface Visibility {
  visibleSets: VisibleSet[];
  /** No change outside this box can alter the sets. It is measured only from a node, whose result is cached. */
  box: Box;
}

/** Whether a line in that direction through a corner keeps the corner's two walls on one side. */
function isTangent(shape: readonly number[], corner: number, dx: number, dy: number): boolean {
  const out = dx * shape[4 * corner + 1] - dy * shape[4 * corner];
  const back = dx * shape[4 * corner + 3] - dy * shape[4 * corner + 2];
  return out > COLLINEAR ? back >= -COLLINEAR : out >= -COLLINEAR || back <= COLLINEAR;
}

/** The directions of a corner's two exits, in their order. */
export function tangentCones({ outX, outY, backX, backY }: Wedge): Cone[] {
  return [
    { lowX: outX, lowY: outY, highX: -backX, highY: -backY },
    { lowX: -outX, lowY: -outY, highX: backX, highY: backY },
  ];
}

/** Finds the edges of the visibility graph with a sweep, and leaves out those that no shortest route uses. */
export class EdgeFinder implements SweepVisitor {
  private readonly sweep = new Sweep();
  /** By node: the number of the last sweep that visited it. */
  private readonly lastSweep: number[] = [];
  private sweepCount = 0;
  private x = 0.5;
  private y = 0.5;
  private origin = NO_NODE;
  private includesAllCorners = false;
  private found: number[] = [];
  private box: Box = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  constructor(
    private readonly nodes: Nodes,
    private readonly meshNodes: MeshNodes,
  ) {}

  /**
   * `origin` is the node at the mesh point, if there is one. `includesAllCorners` also keeps the corners that the line
   * of sight is not tangent to.
   */
  findFrom(meshPoint: MeshPoint, origin = NO_NODE, includesAllCorners = false): Visibility {
    const { nodes } = this;
    this.x = meshPoint.x;
    this.y = meshPoint.y;
    this.origin = origin;
    this.includesAllCorners = includesAllCorners;
    this.box = { left: meshPoint.x, top: meshPoint.y, right: meshPoint.x, bottom: meshPoint.y };
    const limits =
      origin !== NO_NODE && nodes.kind[origin] === CORNER ? tangentCones(nodes.wedgeOf(origin)) : undefined;
    const visibleSets: VisibleSet[] = [];
    for (const polygon of meshPoint.polygons) {
      const rate = meshPoint.field.rate[polygon];
      if (visibleSets.some((visibleSet) => visibleSet.rate === rate)) continue;
      this.sweepCount++;
      this.found = [];
      this.sweep.run(meshPoint, rate, this, limits);
      visibleSets.push({ rate, nodes: this.found });
    }
    return { visibleSets, box: this.box };
  }

  visitPolygon(polygon: number, cone: Cone | null): void {
    const { linkEnds } = this.meshNodes;
    if (linkEnds.size) for (const node of linkEnds.get(polygon) ?? []) this.addEdgeIfInCone(node, cone);
  }

  visitVertex(edge: number): void {
    const node = this.meshNodes.nodeAt(edge);
    if (node !== NO_NODE) this.addEdgeTo(node);
    if (this.origin !== NO_NODE) this.growBoxTo(edge);
  }

  visitBoundary(edge: number, cone: Cone | null): void {
    const { meshNodes } = this;
    if (this.origin !== NO_NODE) {
      this.growBoxTo(edge);
      this.growBoxTo(meshNodes.field.mesh.next[edge]);
    }
    if (meshNodes.field.rateAcross(edge) === Infinity) return;
    const first = meshNodes.portalsOn(edge);
    const end = first + meshNodes.portalCount(edge);
    for (let portal = first; portal < end; portal++) this.addEdgeIfInCone(portal, cone);
  }

  private growBoxTo(edge: number): void {
    const { box } = this;
    const { x, y } = this.meshNodes.field.mesh;
    if (x[edge] < box.left) box.left = x[edge];
    else if (x[edge] > box.right) box.right = x[edge];
    if (y[edge] < box.top) box.top = y[edge];
    else if (y[edge] > box.bottom) box.bottom = y[edge];
  }

  private addEdgeIfInCone(node: number, cone: Cone | null): void {
    if (!cone || coneContains(cone, this.nodes.x[node] - this.x, this.nodes.y[node] - this.y)) this.addEdgeTo(node);
  }

  private addEdgeTo(node: number): void {
    const { lastSweep, origin } = this;
    const { x, y, kind, shape } = this.nodes;
    while (lastSweep.length <= node) lastSweep.push(0);
    if (node === origin || lastSweep[node] === this.sweepCount) return;
    lastSweep[node] = this.sweepCount;
    const dx = x[node] - this.x;
    const dy = y[node] - this.y;
    const isSamePoint = dx === 0 && dy === 0;
    if (kind[node] === CORNER && !this.includesAllCorners && (isSamePoint || !isTangent(shape, node, dx, dy))) return;
    if (origin !== NO_NODE && kind[origin] === CORNER && (isSamePoint || !isTangent(shape, origin, dx, dy))) return;
    this.found.push(node);
  }
}

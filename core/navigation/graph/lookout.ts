import type { Box } from '../../geometry/box.ts';
import type { MeshPoint, Wedge } from '../ground/mesh-point.ts';
import { type Cone, coneHolds, type Onlooker, Sweep } from '../ground/sweep.ts';
import { IN_LINE } from '../ground/tolerances.ts';
import { CORNER, type MeshNodes, NO_NODE, type Nodes } from './nodes.ts';

/** The nodes that can be reached in a straight line across ground of one rate. */
export interface View {
  rate: number;
  nodes: number[];
}

export interface Sight {
  views: View[];
  /** No change outside this box can alter the views. It is measured only for a node's sight, which is kept. */
  box: Box;
}

/** Whether a line in that direction through a corner keeps the corner's two walls on one side. */
function isTangent(shape: readonly number[], corner: number, dx: number, dy: number): boolean {
  const out = dx * shape[4 * corner + 1] - dy * shape[4 * corner];
  const back = dx * shape[4 * corner + 3] - dy * shape[4 * corner + 2];
  return out > IN_LINE ? back >= -IN_LINE : out >= -IN_LINE || back <= IN_LINE;
}

/** The directions of a corner's two exits, in their order. */
export function tangentCones({ outX, outY, backX, backY }: Wedge): Cone[] {
  return [
    { lowX: outX, lowY: outY, highX: -backX, highY: -backY },
    { lowX: -outX, lowY: -outY, highX: backX, highY: backY },
  ];
}

/** Turns what a sweep sees into edges of the graph, leaving out those that no shortest route takes. */
export class Lookout implements Onlooker {
  private readonly sweep = new Sweep();
  /** By node: the last view that met it. */
  private readonly metIn: number[] = [];
  private viewCount = 0;
  private x = 0.5;
  private y = 0.5;
  private own = NO_NODE;
  private takesAnyCorner = false;
  private found: number[] = [];
  private box: Box = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };

  constructor(
    private readonly nodes: Nodes,
    private readonly meshNodes: MeshNodes,
  ) {}

  /** `own` is the node at the mesh point, if it is one. `takesAnyCorner` keeps even the corners that are met head on. */
  lookFrom(meshPoint: MeshPoint, own = NO_NODE, takesAnyCorner = false): Sight {
    const { nodes } = this;
    this.x = meshPoint.x;
    this.y = meshPoint.y;
    this.own = own;
    this.takesAnyCorner = takesAnyCorner;
    this.box = { left: meshPoint.x, top: meshPoint.y, right: meshPoint.x, bottom: meshPoint.y };
    const limits = own !== NO_NODE && nodes.kind[own] === CORNER ? tangentCones(nodes.wedgeOf(own)) : undefined;
    const views: View[] = [];
    for (const polygon of meshPoint.polygons) {
      const rate = meshPoint.field.rate[polygon];
      if (views.some((view) => view.rate === rate)) continue;
      this.viewCount++;
      this.found = [];
      this.sweep.run(meshPoint, rate, this, limits);
      views.push({ rate, nodes: this.found });
    }
    return { views, box: this.box };
  }

  seePolygon(polygon: number, cone: Cone | null): void {
    const { linkEnds } = this.meshNodes;
    if (linkEnds.size) for (const node of linkEnds.get(polygon) ?? []) this.meetWithin(node, cone);
  }

  seeVertex(edge: number): void {
    const node = this.meshNodes.nodeAt(edge);
    if (node !== NO_NODE) this.meet(node);
    if (this.own !== NO_NODE) this.cover(edge);
  }

  seeBoundary(edge: number, cone: Cone | null): void {
    const { meshNodes } = this;
    if (this.own !== NO_NODE) {
      this.cover(edge);
      this.cover(meshNodes.field.mesh.next[edge]);
    }
    if (meshNodes.field.rateAcross(edge) === Infinity) return;
    const first = meshNodes.gatesOn(edge);
    const end = first + meshNodes.gateCount(edge);
    for (let gate = first; gate < end; gate++) this.meetWithin(gate, cone);
  }

  private cover(edge: number): void {
    const { box } = this;
    const { x, y } = this.meshNodes.field.mesh;
    if (x[edge] < box.left) box.left = x[edge];
    else if (x[edge] > box.right) box.right = x[edge];
    if (y[edge] < box.top) box.top = y[edge];
    else if (y[edge] > box.bottom) box.bottom = y[edge];
  }

  private meetWithin(node: number, cone: Cone | null): void {
    if (!cone || coneHolds(cone, this.nodes.x[node] - this.x, this.nodes.y[node] - this.y)) this.meet(node);
  }

  private meet(node: number): void {
    const { metIn, own } = this;
    const { x, y, kind, shape } = this.nodes;
    while (metIn.length <= node) metIn.push(0);
    if (node === own || metIn[node] === this.viewCount) return;
    metIn[node] = this.viewCount;
    const dx = x[node] - this.x;
    const dy = y[node] - this.y;
    const isSamePlace = dx === 0 && dy === 0;
    if (kind[node] === CORNER && !this.takesAnyCorner && (isSamePlace || !isTangent(shape, node, dx, dy))) return;
    if (own !== NO_NODE && kind[own] === CORNER && (isSamePlace || !isTangent(shape, own, dx, dy))) return;
    this.found.push(node);
  }
}

import { type Box, distanceToBox, growBox } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { withRoom } from '../../typed-arrays.ts';
import type { CostField } from '../ground/cost-field.ts';
import { cornerOf, fanAround, type Wedge } from '../ground/mesh-point.ts';
import { isNeverCut } from './critical-angle.ts';
import { gatesOn, rateAlong } from './gates.ts';
import { CORNER, GATE, JUNCTION, NO_NODE, type Nodes, TIP } from './nodes.ts';

/** Node numbers are stored with this added, so that the 0 of a fresh array means "not known yet". */
const KNOWN = 2;
const [NOOK, PASSAGE] = [1, 2];

/** The nodes on the vertices, edges and polygons of one mesh. */
export class MeshNodes {
  /** The ends of links, by polygon. A sweep reads the flags, since a lookup for each polygon would slow it. */
  private readonly linkEnds = new Map<number, number[]>();
  private hasLinkEnds = new Uint8Array(0);
  /** By polygon: `NOOK`, `PASSAGE`, or 0 while that is not known. */
  private shapes = new Uint8Array(0);
  /** By edge. */
  private atVertex = new Int32Array(0);
  private firstGate = new Int32Array(0);
  private gateCount = new Int32Array(0);

  constructor(
    private readonly nodes: Nodes,
    readonly field: CostField,
    private readonly maxGapCost = Infinity,
  ) {
    this.reserve();
  }

  /** The node where the edge starts, or `NO_NODE`. */
  nodeAt(edge: number): number {
    const stored = this.atVertex[edge];
    return stored ? stored - KNOWN : this.classify(edge);
  }

  /** Of the two halves of a border edge, the one that holds its gates. They are numbered from its start. */
  gatedHalfOf(edge: number): number {
    const { x, y, next, twin } = this.field.mesh;
    return (x[next[edge]] - x[edge] || y[next[edge]] - y[edge]) < 0 ? twin[edge] : edge;
  }

  /** The first gate of a gated half. The others have the following node numbers. */
  firstGateOn(edge: number): number {
    if (!this.firstGate[edge]) this.addGates(edge);
    return this.firstGate[edge] - KNOWN;
  }

  /** Call `firstGateOn` first. */
  gateCountOn(edge: number): number {
    return this.gateCount[edge];
  }

  /** Whether the polygon has one way in and no node of its own. Every step of a slanting wall of tiles has one. */
  isEmptyNook(polygon: number): boolean {
    return (this.shapes[polygon] || this.classifyPolygon(polygon)) === NOOK;
  }

  linkEndsIn(polygon: number): readonly number[] | undefined {
    return this.hasLinkEnds[polygon] ? this.linkEnds.get(polygon) : undefined;
  }

  addLinkEnd(polygon: number, node: number): void {
    this.linkEnds.set(polygon, [...(this.linkEnds.get(polygon) ?? []), node]);
    this.hasLinkEnds[polygon] = 1;
    this.shapes[polygon] = 0;
  }

  clearLinkEnds(): void {
    this.linkEnds.clear();
    this.hasLinkEnds.fill(0);
  }

  /** Forgets the nodes in a chunk and on its border. */
  invalidate(box: Box): void {
    this.reserve();
    const { mesh } = this.field;
    const isInside = (edge: number) => distanceToBox(mesh.startOf(edge), box) === 0;
    for (const region of mesh.grid.chunksIn(growBox(box, 1)).flatMap((chunk) => mesh.regionsByChunk[chunk])) {
      this.shapes.fill(0, region.firstPolygon, region.polygonEnd);
      mesh.forEachEdge(region, (edge) => {
        if (!isInside(edge)) return;
        this.atVertex[edge] = 0;
        if (isInside(mesh.next[edge])) this.firstGate[edge] = 0;
      });
    }
  }

  private reserve(): void {
    const { length } = this.field.mesh.x;
    this.hasLinkEnds = withRoom(this.hasLinkEnds, this.field.mesh.firstEdge.length);
    this.shapes = withRoom(this.shapes, this.field.mesh.firstEdge.length);
    this.atVertex = withRoom(this.atVertex, length);
    this.firstGate = withRoom(this.firstGate, length);
    this.gateCount = withRoom(this.gateCount, length);
  }

  private addGates(edge: number): void {
    const { field, nodes } = this;
    const gates = gatesOn(field, edge, this.maxGapCost);
    this.firstGate[edge] = nodes.count + KNOWN;
    this.gateCount[edge] = gates.length;
    gates.forEach((gate, i) => {
      const wedge = wedgeAt(gate, gates[i + 1] ?? field.mesh.endOf(edge), i ? gates[i - 1] : field.mesh.startOf(edge));
      nodes.setWedge(nodes.add(field, edge, GATE, gate.x, gate.y), wedge, rateAlong(field, edge));
    });
  }

  private classifyPolygon(polygon: number): number {
    const { field } = this;
    const ways = field.mesh.edgesOf(polygon).filter((edge) => field.rateAcross(edge) !== Infinity);
    const isNook = ways.length === 1 && field.rateAcross(ways[0]) === field.rate[polygon] && !this.hasLinkEnds[polygon];
    this.shapes[polygon] = isNook ? NOOK : PASSAGE;
    return this.shapes[polygon];
  }

  private classify(edge: number): number {
    const { field, nodes } = this;
    const { x, y, polygonOf } = field.mesh;
    const fan = fanAround(field, edge);
    const rate = field.rate[polygonOf[edge]];
    let node = NO_NODE;
    if (fan.some((each) => field.rate[polygonOf[each]] !== rate)) node = this.addOnBorder(fan);
    else {
      const wedge = cornerOf(field, fan);
      if (wedge) {
        node = nodes.add(field, fan[0], CORNER, x[edge], y[edge]);
        nodes.setWedge(node, wedge);
      }
    }
    for (const each of fan) this.atVertex[each] = node + KNOWN;
    return node;
  }

  private addOnBorder(fan: readonly number[]): number {
    const { field, nodes } = this;
    const rateOf = (edge: number) => field.rate[field.mesh.polygonOf[edge]];
    const vertex = field.mesh.startOf(fan[0]);
    const node = nodes.add(field, firstOf(field, fan), JUNCTION, vertex.x, vertex.y);
    const borders = fan.filter(
      (edge) => field.rateAcross(edge) !== Infinity && field.rateAcross(edge) !== rateOf(edge),
    );
    if (new Set(fan.map(rateOf)).size > 2 || borders.length > 2) return node;
    // The cheap ground runs clockwise from `out` to `back`.
    const [out, back = out] = borders.sort((a, b) => rateOf(a) - rateOf(b));
    const wedge = wedgeAt(vertex, this.nextAlong(out), this.nextAlong(back));
    nodes.setWedge(node, wedge, rateAlong(field, out));
    const isAtWall = field.rateAcross(fan[0]) === Infinity;
    if (!isAtWall && wedge.outX * wedge.backY >= wedge.outY * wedge.backX) nodes.kind[node] = TIP;
    else if (!isAtWall && isNeverCut(wedge, rateOf(out) / rateOf(back))) nodes.kind[node] = CORNER;
    return node;
  }

  /** The place of the first node after the start of a border edge. */
  private nextAlong(edge: number): Point {
    const half = this.gatedHalfOf(edge);
    const first = this.firstGateOn(half);
    const count = this.gateCountOn(half);
    const gate = half === edge ? first : first + count - 1;
    return count ? { x: this.nodes.x[gate], y: this.nodes.y[gate] } : this.field.mesh.endOf(edge);
  }
}

function wedgeAt({ x, y }: Point, out: Point, back: Point): Wedge {
  return { outX: out.x - x, outY: out.y - y, backX: back.x - x, backY: back.y - y };
}

/** The same edge however the vertex was first seen, so that the sweeps from it do not depend on earlier searches. */
function firstOf({ mesh: { x, y, next } }: CostField, fan: readonly number[]): number {
  return fan.reduce((a, b) => ((x[next[b]] - x[next[a]] || y[next[b]] - y[next[a]]) < 0 ? b : a));
}

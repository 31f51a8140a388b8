import type { Box } from '../../geometry/box.ts';
import { magnitude } from '../../geometry/point.ts';
import { withRoom } from '../../typed-arrays.ts';
import type { MeshPoint, Wedge } from '../ground/mesh-point.ts';
import { straightCost } from '../ground/ray.ts';
import { type Cone, coneContains, Sweep, type SweepVisitor } from '../ground/sweep.ts';
import { AT_VERTEX, COLLINEAR } from '../ground/tolerances.ts';
import { criticalSlope, departureShare, isTooSlanted } from './critical-angle.ts';
import { DEPARTS, EdgeList, STRAIGHT } from './edge-list.ts';
import { contrastOf } from './gates.ts';
import type { MeshNodes } from './mesh-nodes.ts';
import { CORNER, NO_NODE, type Nodes } from './nodes.ts';

/** As a share of an edge's cost. */
const MIN_DEPARTURE_SAVING = 0.002;

/** Whether a line in that direction through a corner keeps the corner's two walls on one side. */
function isTangent(wedge: Float64Array, corner: number, dx: number, dy: number): boolean {
  const out = dx * wedge[4 * corner + 1] - dy * wedge[4 * corner];
  const back = dx * wedge[4 * corner + 3] - dy * wedge[4 * corner + 2];
  return out > COLLINEAR ? back >= -COLLINEAR : out >= -COLLINEAR ? dx !== 0 || dy !== 0 : back <= COLLINEAR;
}

/** The directions of a corner's two exits, in their order. */
export function tangentCones({ outX, outY, backX, backY }: Wedge): Cone[] {
  return [
    { lowX: outX, lowY: outY, highX: -backX, highY: -backY },
    { lowX: -outX, lowY: -outY, highX: backX, highY: backY },
  ];
}

/** The least rate at the mesh point that is above `floor`. */
function rateAbove({ field, polygons }: MeshPoint, floor: number): number {
  let least = Infinity;
  for (const polygon of polygons) if (field.rate[polygon] > floor) least = Math.min(least, field.rate[polygon]);
  return least;
}

/** Finds the edges of the visibility graph with a sweep, and leaves out those that no cheapest route uses. */
export class EdgeFinder implements SweepVisitor {
  /** No change outside this box can alter the last edges found. It is measured only from a node. */
  readonly box: Box = { left: 0.5, top: 0.5, right: 0.5, bottom: 0.5 };
  /** About the most that a route from the last point loses by crossing a border only at nodes. */
  gateError = 0.5;
  /** How many polygons the last sweeps passed. */
  visits = 0;
  /** The edges across the cheapest ground at the last point come first, and end here. */
  cheapEnd = 0;
  private readonly sweep = new Sweep();
  private edges = new EdgeList();
  private firstEdge = 0;
  /** By node: the last edge that was added to it, which may be from an earlier sweep. */
  private edgeTo = new Int32Array(0);
  private x = 0.5;
  private y = 0.5;
  private rate = 0.5;
  private origin = NO_NODE;
  private isFromCorner = false;
  private includesAllCorners = false;

  constructor(
    private readonly nodes: Nodes,
    private readonly meshNodes: MeshNodes,
    /** Edges that cost more than this may be left out. */
    private readonly maxCost = Infinity,
  ) {}

  /** Like `findFrom`, but it also keeps the corners that the line of sight is not tangent to. */
  findAllFrom(meshPoint: MeshPoint, edges: EdgeList): void {
    this.includesAllCorners = true;
    this.findFrom(meshPoint, edges);
    this.includesAllCorners = false;
  }

  /** Adds the edges from a mesh point to the list. `origin` is the node there, if there is one. */
  findFrom(meshPoint: MeshPoint, edges: EdgeList, origin = NO_NODE): void {
    const { nodes, box } = this;
    this.x = box.left = box.right = meshPoint.x;
    this.y = box.top = box.bottom = meshPoint.y;
    this.edges = edges;
    this.firstEdge = edges.size;
    this.origin = origin;
    this.gateError = this.visits = 0;
    this.cheapEnd = -1;
    for (let rate = rateAbove(meshPoint, 0); rate < Infinity; rate = rateAbove(meshPoint, rate)) {
      this.rate = rate;
      this.isFromCorner = origin !== NO_NODE && nodes.kind[origin] === CORNER && rate <= nodes.borderRate[origin];
      const limits = this.isFromCorner ? tangentCones(nodes.wedgeOf(origin)) : undefined;
      this.sweep.run(meshPoint, rate, this, limits, this.maxCost / rate);
      if (this.cheapEnd < 0) this.cheapEnd = edges.size;
    }
  }

  visitPolygon(polygon: number, cone: Cone | null): void {
    this.visits++;
    const ends = this.meshNodes.linkEndsIn(polygon);
    if (ends) for (const node of ends) this.addIfInCone(node, cone);
  }

  skips(polygon: number): boolean {
    return this.meshNodes.isEmptyNook(polygon);
  }

  visitVertex(edge: number, cone: Cone | null): void {
    const node = this.meshNodes.nodeAt(edge);
    if (node !== NO_NODE) this.addStraight(node, cone);
    if (this.origin !== NO_NODE) this.growBoxTo(edge);
  }

  visitBoundary(edge: number, cone: Cone | null, across: number): void {
    if (this.origin !== NO_NODE) {
      this.growBoxTo(edge);
      this.growBoxTo(this.meshNodes.field.mesh.next[edge]);
    }
    if (across !== Infinity && across !== this.rate) this.visitBorder(edge, cone, across);
  }

  /** Positions on the border are measured along its gated half, from the foot of the perpendicular. */
  private visitBorder(edge: number, cone: Cone | null, across: number): void {
    const { meshNodes, rate } = this;
    const { x, y, next } = meshNodes.field.mesh;
    const half = meshNodes.gatedHalfOf(edge);
    const firstGate = meshNodes.firstGateOn(half);
    const gateCount = meshNodes.gateCountOn(half);
    const edgeX = x[next[half]] - x[half];
    const edgeY = y[next[half]] - y[half];
    const length = magnitude(edgeX, edgeY);
    const alongX = edgeX / length;
    const alongY = edgeY / length;
    const start = (x[half] - this.x) * alongX + (y[half] - this.y) * alongY;
    const depth = Math.abs((x[half] - this.x) * alongY - (y[half] - this.y) * alongX);
    const isEdgeOn = depth <= AT_VERTEX;
    if (!isEdgeOn) {
      const miss = length / (2 * gateCount + 2);
      // At most the distance to the edge, and quicker to find.
      const away = Math.max(depth, start, -start - length, miss / 2);
      const error = (contrastOf(rate, across) * Math.min(rate, across) * miss * miss) / (2 * away);
      if (error > this.gateError) this.gateError = error;
    }
    if (!gateCount && across > rate) return;

    const gateEnd = firstGate + gateCount;
    const reach = this.maxCost / Math.min(rate, across);
    let first = reach === Infinity ? firstGate : this.firstGatePast(-reach, firstGate, gateEnd, alongX, alongY);
    let end = reach === Infinity ? gateEnd : this.firstGatePast(reach, first, gateEnd, alongX, alongY);
    const critical = across < rate && !isEdgeOn ? depth * criticalSlope(rate, across) : Infinity;
    for (let side = -1; side <= 1 && critical < reach; side += 2) {
      const fromStart = side * critical - start;
      if (!(fromStart > 0 && fromStart < length)) continue;
      const dx = x[half] + fromStart * alongX - this.x;
      const dy = y[half] + fromStart * alongY - this.y;
      if (cone && !coneContains(cone, dx, dy)) continue;
      if (this.isFromCorner && !isTangent(this.nodes.wedge, this.origin, dx, dy)) continue;
      // The gates past a critical point are best reached through it.
      const past = this.firstGatePast(side * critical, first, end, alongX, alongY);
      if (side < 0) first = past;
      else end = past;
      const gate = side < 0 ? past - 1 : past;
      const node = gate >= firstGate && gate < gateEnd ? gate : meshNodes.nodeAt(side < 0 ? half : next[half]);
      const onward = magnitude(this.nodes.x[node] - this.x - dx, this.nodes.y[node] - this.y - dy);
      this.add(node, rate * magnitude(dx, dy) + across * onward, edge);
    }
    for (let gate = first; gate < end; gate++) this.addIfInCone(gate, cone);
  }

  /** A binary search among the gates from `low` up to `high`. */
  private firstGatePast(position: number, low: number, high: number, alongX: number, alongY: number): number {
    const { x, y } = this.nodes;
    let [first, end] = [low, high];
    while (first < end) {
      const gate = (first + end) >> 1;
      if ((x[gate] - this.x) * alongX + (y[gate] - this.y) * alongY > position) end = gate;
      else first = gate + 1;
    }
    return first;
  }

  private growBoxTo(edge: number): void {
    const { box } = this;
    const { x, y } = this.meshNodes.field.mesh;
    if (x[edge] < box.left) box.left = x[edge];
    else if (x[edge] > box.right) box.right = x[edge];
    if (y[edge] < box.top) box.top = y[edge];
    else if (y[edge] > box.bottom) box.bottom = y[edge];
  }

  private addIfInCone(node: number, cone: Cone | null): void {
    if (!cone || coneContains(cone, this.nodes.x[node] - this.x, this.nodes.y[node] - this.y))
      this.addStraight(node, cone);
  }

  private addStraight(node: number, cone: Cone | null): void {
    const { x, y, kind, wedge, borderRate } = this.nodes;
    const { origin, rate } = this;
    const dx = x[node] - this.x;
    const dy = y[node] - this.y;
    const isFromCheaperBorder = origin !== NO_NODE && rate > borderRate[origin];
    const isDearThere = rate > borderRate[node];
    const isOffTangent =
      kind[node] === CORNER && !isDearThere && !this.includesAllCorners && !isTangent(wedge, node, dx, dy);
    if (isFromCheaperBorder && !isDearThere) this.addDepartures(node, dx, dy);
    if (isOffTangent || (this.isFromCorner && !isTangent(wedge, origin, dx, dy))) return;
    const length = magnitude(dx, dy);
    if (isDearThere && this.arrivesTooSlanted(node, dx, dy, length, cone)) return;
    if (isDearThere && isFromCheaperBorder && this.leavesTooSlanted(dx, dy, length)) return;
    this.add(node, rate * length, STRAIGHT);
  }

  /** Whether it is as cheap to go to a neighbour of the node, which is in sight too, and then along the border. */
  private arrivesTooSlanted(node: number, dx: number, dy: number, length: number, cone: Cone | null): boolean {
    const { wedge, borderRate } = this.nodes;
    for (let at = 4 * node; at < 4 * node + 4; at += 2) {
      if (!isTooSlanted(-dx, -dy, length, wedge[at], wedge[at + 1], borderRate[node] / this.rate)) continue;
      if (!cone || coneContains(cone, dx + wedge[at], dy + wedge[at + 1])) return true;
    }
    return false;
  }

  /** Whether it is as cheap to follow the origin's border to a neighbour first. */
  private leavesTooSlanted(dx: number, dy: number, length: number): boolean {
    const { wedge, borderRate } = this.nodes;
    const at = 4 * this.origin;
    const ratio = borderRate[this.origin] / this.rate;
    return (
      isTooSlanted(dx, dy, length, wedge[at], wedge[at + 1], ratio) ||
      isTooSlanted(dx, dy, length, wedge[at + 2], wedge[at + 3], ratio)
    );
  }

  /** Adds the edges to a corner or junction that follow the origin's border, and leave it at the critical angle. */
  private addDepartures(node: number, dx: number, dy: number): void {
    const { nodes, origin, rate } = this;
    const { wedge, kind, borderRate } = nodes;
    for (let side = 0; side < 2; side++) {
      const nextX = wedge[4 * origin + 2 * side];
      const nextY = wedge[4 * origin + 2 * side + 1];
      const share = departureShare(dx, dy, nextX, nextY, borderRate[origin] / rate);
      if (!(share > 0 && share < 1)) continue;
      const [legX, legY] = [dx - share * nextX, dy - share * nextY];
      if (kind[node] === CORNER && !isTangent(wedge, node, legX, legY)) continue;
      const along = borderRate[origin] * share * magnitude(nextX, nextY);
      const savesLittle = along + rate * magnitude(legX, legY) > (1 - MIN_DEPARTURE_SAVING) * rate * magnitude(dx, dy);
      if (savesLittle && (kind[node] !== CORNER || isTangent(wedge, node, dx, dy))) continue;
      // The sweep has not looked from that point.
      const leg = straightCost(nodes.meshPointOf(node), { x: this.x + share * nextX, y: this.y + share * nextY });
      if (leg < Infinity) this.add(node, along + leg, DEPARTS[side]);
    }
  }

  /** Keeps only the cheapest edge to each node. */
  private add(node: number, cost: number, via: number): void {
    if (node === this.origin || cost > this.maxCost) return;
    if (node >= this.edgeTo.length) this.edgeTo = withRoom(this.edgeTo, this.nodes.count);
    const { edges } = this;
    const known = this.edgeTo[node];
    if (known < this.firstEdge || known >= edges.size || edges.target[known] !== node) {
      this.edgeTo[node] = edges.size;
      edges.add(node, cost, via);
    } else if (cost < edges.cost[known]) {
      edges.cost[known] = cost;
      edges.via[known] = via;
    }
  }
}

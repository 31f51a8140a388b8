import { type Box, boxAbout, boxesOverlap } from '../../geometry/box.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import type { Hop } from '../walkable-space/hops.ts';
import type { Follower, WalkableSpace } from '../walkable-space/walkable-space.ts';
import { Lookout, type Sight, type View } from './lookout.ts';
import { GONE, JUNCTION, MeshNodes, NO_NODE, Nodes } from './nodes.ts';

export interface HopEdge {
  hop: Hop;
  target: number;
}

/** Gone nodes are swept up once they outnumber the living by this many. */
const SPARE_NODES = 2000;

/**
 * The graph that routes are searched on: nodes where a route can bend, joined where they see each other.
 * A node's edges are found when a search first leaves it, and kept until the ground that they cross changes.
 */
export class RouteGraph implements Follower {
  nodes = new Nodes();
  /** The links that may be taken, by the node that they start at. */
  hopsFrom = new Map<number, HopEdge[]>();
  private sights: (Sight | undefined)[] = [];
  private readonly layers = new Map<CostField, { meshNodes: MeshNodes; lookout: Lookout }>();
  private readonly linkEnds = new Map<MeshPoint, number>();
  private hops: readonly Hop[] | null = null;

  constructor(
    readonly space: WalkableSpace,
    readonly gateLength: number,
  ) {
    space.followers.push(this);
  }

  /** Catches up with the walkable space's links. Call it before each search. */
  refresh(): this {
    if (this.hops === this.space.hops) return this;
    if (2 * this.nodes.goneCount > this.nodes.count + SPARE_NODES) this.startOver();
    this.hops = this.space.hops;
    this.placeLinkEnds(new Set(this.hops.flatMap(({ from, to }) => [from, to])));
    this.hopsFrom = new Map();
    for (const hop of this.hops) {
      const [source, target] = [hop.from, hop.to].map((meshPoint) => this.linkEnds.get(meshPoint) ?? NO_NODE);
      this.hopsFrom.set(source, [...(this.hopsFrom.get(source) ?? []), { hop, target }]);
    }
    return this;
  }

  viewsOf(node: number): View[] {
    const { nodes, sights } = this;
    while (sights.length <= node) sights.push(undefined);
    const sight = sights[node] ?? this.layerOf(nodes.field[node]).lookout.lookFrom(nodes.meshPointOf(node), node);
    sights[node] = sight;
    return sight.views;
  }

  viewsFrom(meshPoint: MeshPoint): View[] {
    return this.layerOf(meshPoint.field).lookout.lookFrom(meshPoint).views;
  }

  /** Like `viewsFrom`, with the corners that no route from the mesh point can bend round. */
  cornersInSight(meshPoint: MeshPoint): View[] {
    return this.layerOf(meshPoint.field).lookout.lookFrom(meshPoint, NO_NODE, true).views;
  }

  makeEveryNode(): void {
    for (const field of this.space.fields) {
      const { meshNodes } = this.layerOf(field);
      for (const region of field.mesh.regions().filter((each) => field.isOpen(each))) {
        field.mesh.forEachEdge(region, (edge) => {
          const across = field.rateAcross(edge);
          meshNodes.nodeAt(edge);
          if (across !== Infinity && across !== field.rate[region.firstPolygon]) meshNodes.gatesOn(edge);
        });
      }
    }
  }

  groundChanged(field: CostField, boxes: readonly Box[]): void {
    if (boxes[0] === field.mesh.grid.bounds) {
      this.startOver();
      return;
    }
    const { nodes } = this;
    for (const box of boxes) {
      this.layers.get(field)?.meshNodes.forget(box);
      // This runs over every node at each move of a stroke, so it allocates nothing.
      for (let node = 0; node < nodes.count; node++) {
        const x = nodes.x[node];
        if (x < box.left || x > box.right || nodes.y[node] < box.top || nodes.y[node] > box.bottom) continue;
        if (nodes.field[node] === field && nodes.kind[node] !== GONE) nodes.remove(node);
      }
    }
    this.forgetSights(boxes);
  }

  private startOver(): void {
    this.nodes = new Nodes();
    this.sights = [];
    this.layers.clear();
    this.linkEnds.clear();
    this.hops = null;
  }

  private layerOf(field: CostField) {
    let layer = this.layers.get(field);
    if (!layer) {
      const meshNodes = new MeshNodes(this.nodes, field, this.gateLength);
      layer = { meshNodes, lookout: new Lookout(this.nodes, meshNodes) };
      this.layers.set(field, layer);
    }
    return layer;
  }

  private forgetSights(boxes: readonly Box[]): void {
    const { sights } = this;
    for (const box of boxes) {
      for (let node = 0; node < sights.length; node++) {
        const seen = sights[node]?.box;
        if (seen && boxesOverlap(box, seen)) sights[node] = undefined;
      }
    }
  }

  private placeLinkEnds(meshPoints: ReadonlySet<MeshPoint>): void {
    const { nodes, linkEnds } = this;
    const changed: MeshPoint[] = [];
    for (const [meshPoint, node] of linkEnds) {
      if (meshPoints.has(meshPoint)) continue;
      nodes.remove(node);
      linkEnds.delete(meshPoint);
      changed.push(meshPoint);
    }
    for (const meshPoint of meshPoints) {
      if (linkEnds.has(meshPoint)) continue;
      linkEnds.set(meshPoint, nodes.add(meshPoint.field, meshPoint, JUNCTION, meshPoint.x, meshPoint.y));
      changed.push(meshPoint);
    }
    if (!changed.length) return;
    this.forgetSights(changed.map((meshPoint) => boxAbout(meshPoint, 0)));
    for (const { meshNodes } of this.layers.values()) meshNodes.linkEnds.clear();
    for (const [{ field, polygons }, node] of linkEnds) {
      const byPolygon = this.layerOf(field).meshNodes.linkEnds;
      for (const polygon of polygons) byPolygon.set(polygon, [...(byPolygon.get(polygon) ?? []), node]);
    }
  }
}

/** A tile's side. Only short routes need shorter gates. */
export function usualGateLength({ navScene: { scene } }: WalkableSpace): number {
  return Math.min(scene.tileWidth, scene.tileHeight);
}

const graphsByWalkableSpace = new WeakMap<WalkableSpace, Map<number, RouteGraph>>();

export function graphOf(space: WalkableSpace, gateLength: number): RouteGraph {
  const graphs = graphsByWalkableSpace.get(space) ?? new Map<number, RouteGraph>();
  const graph = graphs.get(gateLength) ?? new RouteGraph(space, gateLength);
  graphsByWalkableSpace.set(space, graphs.set(gateLength, graph));
  return graph.refresh();
}

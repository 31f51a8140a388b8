import { type Box, boxAbout } from '../../geometry/box.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import type { DirectedLink } from '../walkable-space/directed-links.ts';
import type { MeshListener, WalkableSpace } from '../walkable-space/walkable-space.ts';
import { sortByBearing } from './bearings.ts';
import { EdgeFinder } from './edge-finder.ts';
import { EdgeList } from './edge-list.ts';
import { MeshNodes } from './mesh-nodes.ts';
import { CORNER, JUNCTION, NO_NODE, Nodes } from './nodes.ts';
import { Sweeps } from './sweeps.ts';

export interface LinkEdge {
  link: DirectedLink;
  target: number;
}

/** How fine a graph is. The usual graph has no limits, and a short route asks for a finer one. */
export interface Detail {
  /** The most that it may cost to walk along a border from one node to the next. */
  maxGapCost: number;
  /** Dearer edges are left out. */
  maxEdgeCost: number;
}

export const USUAL_DETAIL: Detail = { maxGapCost: Infinity, maxEdgeCost: Infinity };

/** With this many more dead nodes than live ones, the graph is rebuilt. Dead edges are dropped likewise. */
const SPARE = { nodes: 20_000, edges: 100_000 };

/**
 * The visibility graph that routes are searched on. It is built lazily: a node's edges are found when a search first
 * expands it, and are cached until a chunk that they cross changes.
 */
export class VisibilityGraph implements MeshListener {
  nodes = new Nodes();
  edges = new EdgeList();
  sweeps = new Sweeps();
  /** The links that may be taken, by the node that they start at. */
  linksFrom = new Map<number, LinkEdge[]>();
  private readonly layers = new Map<CostField, { meshNodes: MeshNodes; edgeFinder: EdgeFinder }>();
  private readonly linkEnds = new Map<MeshPoint, number>();
  private links: readonly DirectedLink[] | null = null;

  constructor(
    readonly space: WalkableSpace,
    readonly detail: Detail,
  ) {
    space.listeners.push(this);
  }

  /** Updates the graph to match the links of the walkable space. Call it before each search. */
  refresh(): this {
    if (this.links === this.space.links) return this;
    const { nodes, edges, sweeps } = this;
    if (2 * nodes.removedCount > nodes.count + SPARE.nodes) this.reset();
    else if (2 * sweeps.deadEdges > edges.size + SPARE.edges) this.edges = sweeps.compact(edges);
    this.links = this.space.links;
    this.updateLinkEnds(new Set(this.links.flatMap(({ from, to }) => [from, to])));
    this.linksFrom = new Map();
    for (const link of this.links) {
      const [source, target] = [link.from, link.to].map((meshPoint) => this.linkEnds.get(meshPoint) ?? NO_NODE);
      this.linksFrom.set(source, [...(this.linksFrom.get(source) ?? []), { link, target }]);
    }
    return this;
  }

  /** Makes sure that `sweeps` has the node. This may create nodes. */
  sweepFrom(node: number): void {
    if (this.sweeps.has(node)) return;
    const { nodes, edges } = this;
    const finder = this.finderOn(nodes.field[node]);
    const first = edges.size;
    finder.findFrom(nodes.meshPointOf(node), edges, node);
    if (nodes.kind[node] === CORNER) sortByBearing(nodes, node, edges, first, finder.cheapEnd);
    this.sweeps.set(node, first, edges.size, finder);
  }

  finderOn(field: CostField): EdgeFinder {
    return this.layerOf(field).edgeFinder;
  }

  makeEveryNode(): void {
    for (const field of this.space.fields) {
      const { meshNodes } = this.layerOf(field);
      for (const region of field.mesh.regions().filter((each) => field.isOpen(each))) {
        field.mesh.forEachEdge(region, (edge) => {
          const across = field.rateAcross(edge);
          meshNodes.nodeAt(edge);
          if (across !== Infinity && across !== field.rate[region.firstPolygon])
            meshNodes.firstGateOn(meshNodes.gatedHalfOf(edge));
        });
      }
    }
  }

  groundChanged(field: CostField, boxes: readonly Box[]): void {
    if (boxes[0] === field.mesh.grid.bounds) {
      this.reset();
      return;
    }
    const { nodes } = this;
    const { x, y, count } = nodes;
    for (const box of boxes) {
      const { left, top, right, bottom } = box;
      this.layers.get(field)?.meshNodes.invalidate(box);
      // This visits every node at each pointer move of a brush stroke, so it must not allocate.
      for (let node = 0; node < count; node++) {
        if (x[node] < left || x[node] > right || y[node] < top || y[node] > bottom) continue;
        if (nodes.field[node] === field) nodes.remove(node);
      }
      this.sweeps.forgetThoseAcross(box);
    }
  }

  private reset(): void {
    this.nodes = new Nodes();
    this.edges = new EdgeList();
    this.sweeps = new Sweeps();
    this.layers.clear();
    this.linkEnds.clear();
    this.links = null;
  }

  private layerOf(field: CostField) {
    let layer = this.layers.get(field);
    if (!layer) {
      const meshNodes = new MeshNodes(this.nodes, field, this.detail.maxGapCost);
      layer = { meshNodes, edgeFinder: new EdgeFinder(this.nodes, meshNodes, this.detail.maxEdgeCost) };
      this.layers.set(field, layer);
    }
    return layer;
  }

  private updateLinkEnds(meshPoints: ReadonlySet<MeshPoint>): void {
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
    for (const meshPoint of changed) this.sweeps.forgetThoseAcross(boxAbout(meshPoint, 0));
    for (const { meshNodes } of this.layers.values()) meshNodes.clearLinkEnds();
    for (const [{ field, polygons }, node] of linkEnds) {
      for (const polygon of polygons) this.layerOf(field).meshNodes.addLinkEnd(polygon, node);
    }
  }
}

/** Each is as large as the mesh, so only those that were used last are kept. */
const MAX_FINER_GRAPHS = 16;

/** The usual graph comes first, and the others from the least recently used. */
const graphsByWalkableSpace = new WeakMap<WalkableSpace, VisibilityGraph[]>();

export function graphOf(space: WalkableSpace, detail = USUAL_DETAIL): VisibilityGraph {
  let graphs = graphsByWalkableSpace.get(space);
  if (!graphs) {
    graphs = [new VisibilityGraph(space, USUAL_DETAIL)];
    graphsByWalkableSpace.set(space, graphs);
  }
  if (detail === USUAL_DETAIL) return graphs[0].refresh();
  const place = graphs.findIndex(
    (each) => each.detail.maxGapCost === detail.maxGapCost && each.detail.maxEdgeCost === detail.maxEdgeCost,
  );
  const graph = place < 0 ? new VisibilityGraph(space, detail) : graphs.splice(place, 1)[0];
  if (graphs.push(graph) > 1 + MAX_FINER_GRAPHS)
    space.listeners.splice(space.listeners.indexOf(graphs.splice(1, 1)[0]), 1);
  return graph.refresh();
}

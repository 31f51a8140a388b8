import { type Box, boxAbout, boxesOverlap } from '../../geometry/box.ts';
import type { CostField } from '../ground/cost-field.ts';
import type { MeshPoint } from '../ground/mesh-point.ts';
import type { DirectedLink } from '../walkable-space/directed-links.ts';
import type { MeshListener, WalkableSpace } from '../walkable-space/walkable-space.ts';
import { EdgeFinder, type Visibility, type VisibleSet } from './edge-finder.ts';
import { JUNCTION, MeshNodes, NO_NODE, Nodes, REMOVED } from './nodes.ts';

export interface LinkEdge {
  link: DirectedLink;
  target: number;
}

/** The graph is rebuilt when it has this many more removed nodes than live ones. */
const SPARE_NODES = 2000;

/**
 * The visibility graph that routes are searched on. It is built lazily: a node's edges are found when a search first
 * expands it, and are cached until a chunk that they cross changes.
 */
export class VisibilityGraph implements MeshListener {
  nodes = new Nodes();
  /** The links that may be taken, by the node that they start at. */
  linksFrom = new Map<number, LinkEdge[]>();
  private visibilityByNode: (Visibility | undefined)[] = [];
  private readonly layers = new Map<CostField, { meshNodes: MeshNodes; edgeFinder: EdgeFinder }>();
  private readonly linkEnds = new Map<MeshPoint, number>();
  private links: readonly DirectedLink[] | null = null;

  constructor(
    readonly space: WalkableSpace,
    readonly portalLength: number,
  ) {
    space.listeners.push(this);
  }

  /** Updates the graph to match the links of the walkable space. Call it before each search. */
  refresh(): this {
    if (this.links === this.space.links) return this;
    if (2 * this.nodes.removedCount > this.nodes.count + SPARE_NODES) this.reset();
    this.links = this.space.links;
    this.updateLinkEnds(new Set(this.links.flatMap(({ from, to }) => [from, to])));
    this.linksFrom = new Map();
    for (const link of this.links) {
      const [source, target] = [link.from, link.to].map((meshPoint) => this.linkEnds.get(meshPoint) ?? NO_NODE);
      this.linksFrom.set(source, [...(this.linksFrom.get(source) ?? []), { link, target }]);
    }
    return this;
  }

  visibleFromNode(node: number): VisibleSet[] {
    const { nodes, visibilityByNode } = this;
    while (visibilityByNode.length <= node) visibilityByNode.push(undefined);
    const visibility =
      visibilityByNode[node] ?? this.layerOf(nodes.field[node]).edgeFinder.findFrom(nodes.meshPointOf(node), node);
    visibilityByNode[node] = visibility;
    return visibility.visibleSets;
  }

  visibleFrom(meshPoint: MeshPoint): VisibleSet[] {
    return this.layerOf(meshPoint.field).edgeFinder.findFrom(meshPoint).visibleSets;
  }

  /** Like `visibleFrom`, but also includes the corners that a route from the mesh point cannot bend around. */
  visibleWithAllCorners(meshPoint: MeshPoint): VisibleSet[] {
    return this.layerOf(meshPoint.field).edgeFinder.findFrom(meshPoint, NO_NODE, true).visibleSets;
  }

  makeEveryNode(): void {
    for (const field of this.space.fields) {
      const { meshNodes } = this.layerOf(field);
      for (const region of field.mesh.regions().filter((each) => field.isOpen(each))) {
        field.mesh.forEachEdge(region, (edge) => {
          const across = field.rateAcross(edge);
          meshNodes.nodeAt(edge);
          if (across !== Infinity && across !== field.rate[region.firstPolygon]) meshNodes.portalsOn(edge);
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
    for (const box of boxes) {
      this.layers.get(field)?.meshNodes.invalidate(box);
      // This visits every node at each pointer move of a brush stroke, so it must not allocate.
      for (let node = 0; node < nodes.count; node++) {
        const x = nodes.x[node];
        if (x < box.left || x > box.right || nodes.y[node] < box.top || nodes.y[node] > box.bottom) continue;
        if (nodes.field[node] === field && nodes.kind[node] !== REMOVED) nodes.remove(node);
      }
    }
    this.invalidateVisibility(boxes);
  }

  private reset(): void {
    this.nodes = new Nodes();
    this.visibilityByNode = [];
    this.layers.clear();
    this.linkEnds.clear();
    this.links = null;
  }

  private layerOf(field: CostField) {
    let layer = this.layers.get(field);
    if (!layer) {
      const meshNodes = new MeshNodes(this.nodes, field, this.portalLength);
      layer = { meshNodes, edgeFinder: new EdgeFinder(this.nodes, meshNodes) };
      this.layers.set(field, layer);
    }
    return layer;
  }

  private invalidateVisibility(boxes: readonly Box[]): void {
    const { visibilityByNode } = this;
    for (const box of boxes) {
      for (let node = 0; node < visibilityByNode.length; node++) {
        const seen = visibilityByNode[node]?.box;
        if (seen && boxesOverlap(box, seen)) visibilityByNode[node] = undefined;
      }
    }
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
    this.invalidateVisibility(changed.map((meshPoint) => boxAbout(meshPoint, 0)));
    for (const { meshNodes } of this.layers.values()) meshNodes.linkEnds.clear();
    for (const [{ field, polygons }, node] of linkEnds) {
      const byPolygon = this.layerOf(field).meshNodes.linkEnds;
      for (const polygon of polygons) byPolygon.set(polygon, [...(byPolygon.get(polygon) ?? []), node]);
    }
  }
}

/** The length of the shorter side of a tile. Only short routes need shorter portals. */
export function defaultPortalLength({ navScene: { scene } }: WalkableSpace): number {
  return Math.min(scene.tileWidth, scene.tileHeight);
}

const graphsByWalkableSpace = new WeakMap<WalkableSpace, Map<number, VisibilityGraph>>();

export function graphOf(space: WalkableSpace, portalLength: number): VisibilityGraph {
  const graphs = graphsByWalkableSpace.get(space) ?? new Map<number, VisibilityGraph>();
  const graph = graphs.get(portalLength) ?? new VisibilityGraph(space, portalLength);
  graphsByWalkableSpace.set(space, graphs.set(portalLength, graph));
  return graph.refresh();
}

import type { LandmarkData } from '../../bake/mesh-data.ts';
import type { Project } from '../../scene/project.ts';
import { graphOf, type VisibilityGraph } from '../graph/visibility-graph.ts';
import { isOpenMeshPoint } from '../ground/mesh-point.ts';
import { type IndexEstimate, limitScaleFor, sampleGraph } from '../hubs/estimate.ts';
import type { NavScene } from '../nav-scene/nav-scene.ts';
import { filterFor, newFilter, type QueryFilter } from '../query-filter.ts';
import { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { CostGraph } from './cost-graph.ts';

/** A small graph has fewer ways to tell apart. */
const landmarksFor = (nodes: number) => (nodes < 2000 ? 16 : 32);
/** For each 512 x 512 tiles: under 6 MiB, and some seconds. */
const LIMIT = { nodes: 40_000, edges: 6_000_000 };
/** A node has three doubles for its place, and a float for each landmark. */
const bytesFor = (nodes: number) => nodes * (3 * 8 + 4 * landmarksFor(nodes));
/** A graph with fewer nodes is searched just as fast without landmarks. */
const MIN_NODES = 100;

/** Tables ignore keys, so bodies that differ only in keys share one. */
function tableFilter(filter: QueryFilter): QueryFilter {
  return newFilter({ ...filter, keys: new Set(), unlocked: true });
}

/** The query filter of each landmark table in a pack. */
export function landmarkFilters(project: Project): QueryFilter[] {
  const filters = project.agentTypes.map((agent) => tableFilter(filterFor(project, agent, {})));
  return [...new Map(filters.map((filter) => [filter.signature, filter])).values()];
}

/** The graph with all doors open and all links two-way. */
export function graphForTable(navScene: NavScene, filter: QueryFilter): VisibilityGraph {
  const space = new WalkableSpace(navScene, tableFilter(filter)).refresh();
  space.links = space.allLinks.filter(
    ({ from, to, cost }) => cost < Infinity && isOpenMeshPoint(from) && isOpenMeshPoint(to),
  );
  return graphOf(space);
}

/** Null if the graph is too small to need a table, or past the limits. */
function survey(navScene: NavScene, filter: QueryFilter): VisibilityGraph | null {
  const graph = graphForTable(navScene, filter);
  graph.makeEveryNode();
  return graph.nodes.count >= MIN_NODES && fitsLimits(graph) ? graph : null;
}

/** Whether finding every edge of the graph takes bearable time and memory. Call `makeEveryNode` on it first. */
export function fitsLimits(graph: VisibilityGraph): boolean {
  const { nodes, space } = graph;
  const scale = limitScaleFor(space.navScene.scene);
  if (nodes.count - nodes.removedCount > scale * LIMIT.nodes) return false;
  return sampleGraph(nodes, (node) => graph.finderOn(nodes.field[node]), scale * LIMIT.edges) !== null;
}

/** Null where `buildLandmarks` would not start. */
export function estimateLandmarks(navScene: NavScene, filter: QueryFilter): IndexEstimate | null {
  const graph = survey(navScene, filter);
  return graph && { nodes: graph.nodes.count, bytes: bytesFor(graph.nodes.count) };
}

/** The cost from a few distant nodes to every node, or null if the graph gets no table. */
export function buildLandmarks(navScene: NavScene, filter: QueryFilter): LandmarkData | null {
  const graph = survey(navScene, filter);
  if (!graph) return null;
  const { x, y, field, count } = graph.nodes;
  const columns = costsFromLandmarks(graph);
  if (columns.some((costs) => costs.includes(Infinity))) return null;

  const order = Array.from({ length: count }, (_, node) => node).sort(
    (a, b) => field[a].surface.id - field[b].surface.id || x[a] - x[b] || y[a] - y[b],
  );
  const costs = new Float32Array(count * columns.length);
  for (let at = 0; at < costs.length; at++) {
    costs[at] = columns[at % columns.length][order[Math.floor(at / columns.length)]];
  }
  return {
    radius: filter.radius,
    surfaces: Uint32Array.from(filter.surfaces, ({ id }) => id),
    rates: Float64Array.from(filter.rates.values(), (rate) => (rate < Infinity ? rate : 0)),
    isUniform: graph.space.isUniform,
    count: columns.length,
    places: new Float64Array(order.flatMap((node) => [field[node].surface.id, x[node], y[node]])),
    costs,
  };
}

/** Each landmark is the node furthest from the earlier ones. Every connected component of the graph gets its own. */
function costsFromLandmarks(graph: VisibilityGraph): Float64Array[] {
  const components = componentsOf(graph);
  const costGraph = new CostGraph(graph);
  const columns: Float64Array[] = [];
  let apart = costGraph.costsFrom(components.map(([first]) => first));
  while (columns.length < landmarksFor(graph.nodes.count)) {
    const costs = costGraph.costsFrom(
      components.map((component) => component.reduce((far, node) => (apart[node] > apart[far] ? node : far))),
    );
    apart = columns.push(costs) === 1 ? costs : apart.map((cost, node) => Math.min(cost, costs[node]));
  }
  return columns;
}

function componentsOf({ nodes, space: { islands } }: VisibilityGraph): number[][] {
  const byIsland = new Map<number, number[]>();
  const components = new Map<number, number[]>();
  for (let node = 0; node < nodes.count; node++) {
    const island = islands.ofMeshPoint(nodes.meshPointOf(node));
    const component =
      byIsland.get(island) ?? [...components].find(([other]) => islands.leadsTo(island, other))?.[1] ?? [];
    if (!component.length) components.set(island, component);
    byIsland.set(island, component);
    component.push(node);
  }
  return [...components.values()];
}

import type { BakedScene, LandmarkData } from '../../bake/mesh-data.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import { defaultPortalLength, graphOf, type VisibilityGraph } from '../graph/visibility-graph.ts';
import { isOpenMeshPoint } from '../ground/mesh-point.ts';
import { type IndexEstimate, limitScaleFor, sampleGraph } from '../hubs/estimate.ts';
import { NavScene } from '../nav-scene/nav-scene.ts';
import { filterFor, newFilter, type QueryFilter } from '../query-filter.ts';
import { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { costFinder } from './cost-finder.ts';

const LANDMARKS = 16;
/** For each 512 x 512 tiles: under 4 MiB, and some seconds. */
const LIMIT = { nodes: 40_000, edges: 6_000_000 };
/** Three doubles for its place, and a float for each landmark. */
const BYTES_PER_NODE = 3 * 8 + 4 * LANDMARKS;
/** A graph with fewer nodes is searched just as fast without landmarks. */
const MIN_NODES = 100;

/** The query filter of each landmark table. Tables ignore keys, so agent types that differ only in keys share one. */
export function landmarkFilters(project: Project): QueryFilter[] {
  const filterOf = (agent: AgentType) =>
    newFilter({ ...filterFor(project, agent, {}), keys: new Set(), unlocked: true });
  return [...new Map(project.agentTypes.map(filterOf).map((filter) => [filter.signature, filter])).values()];
}

/** The graph with all doors open and all links two-way. Null if it is too small to need a table, or past the limits. */
function survey(project: Project, scene: Scene, baked: BakedScene, filter: QueryFilter): VisibilityGraph | null {
  const space = new WalkableSpace(
    new NavScene(project, scene, { meshes: baked.meshes, links: baked.links }),
    filter,
  ).refresh();
  space.links = space.allLinks.filter(
    ({ from, to, cost }) => cost < Infinity && isOpenMeshPoint(from) && isOpenMeshPoint(to),
  );
  const graph = graphOf(space, defaultPortalLength(space));
  graph.makeEveryNode();
  const scale = limitScaleFor(scene);
  if (graph.nodes.count < MIN_NODES || graph.nodes.count > scale * LIMIT.nodes) return null;
  return sampleGraph(graph.nodes, (node) => graph.visibleFromNode(node), scale * LIMIT.edges) && graph;
}

/** Null where `buildLandmarks` would not start. */
export function estimateLandmarks(...table: Parameters<typeof survey>): IndexEstimate | null {
  const graph = survey(...table);
  return graph && { nodes: graph.nodes.count, bytes: BYTES_PER_NODE * graph.nodes.count };
}

/** The cost from a few distant nodes to every node, or null if the graph gets no table. */
export function buildLandmarks(
  project: Project,
  scene: Scene,
  baked: BakedScene,
  filter: QueryFilter,
): LandmarkData | null {
  const graph = survey(project, scene, baked, filter);
  if (!graph) return null;
  for (let node = 0; node < graph.nodes.count; node++) graph.visibleFromNode(node);
  const { x, y, field, count } = graph.nodes;
  const columns = costsFromLandmarks(graph);
  if (columns.some((costs) => costs.includes(Infinity))) return null;

  const order = Array.from({ length: count }, (_, node) => node).sort(
    (a, b) => field[a].surface.id - field[b].surface.id || x[a] - x[b] || y[a] - y[b],
  );
  return {
    radius: filter.radius,
    surfaces: Uint32Array.from(filter.surfaces, ({ id }) => id),
    rates: Float64Array.from(filter.rates.values(), (rate) => (rate < Infinity ? rate : 0)),
    isUniform: graph.space.isUniform,
    count: columns.length,
    places: new Float64Array(order.flatMap((node) => [field[node].surface.id, x[node], y[node]])),
    costs: new Float32Array(order.flatMap((node) => columns.map((costs) => costs[node]))),
  };
}

/** Each landmark is the node furthest from the earlier ones. Every connected component of the graph gets its own. */
function costsFromLandmarks(graph: VisibilityGraph): Float64Array[] {
  const components = componentsOf(graph);
  const costsFrom = costFinder(graph);
  const columns: Float64Array[] = [];
  let apart = costsFrom(components.map(([first]) => first));
  while (columns.length < LANDMARKS) {
    const costs = costsFrom(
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

import type { BakedScene, LandmarkData } from '../../bake/mesh-data.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import { defaultPortalLength, graphOf, type VisibilityGraph } from '../graph/visibility-graph.ts';
import { isOpenMeshPoint } from '../ground/mesh-point.ts';
import { budgetScaleFor } from '../hubs/budget.ts';
import { NavScene } from '../nav-scene/nav-scene.ts';
import { filterFor, newFilter, type QueryFilter } from '../query-filter.ts';
import { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { costFinder } from './cost-finder.ts';

const LANDMARKS = 16;
/** For each 512 x 512 tiles: under 4 MiB, and some seconds. */
const BUDGET = { nodes: 40_000, edges: 6_000_000 };
/** A graph with fewer nodes is searched just as fast without landmarks. */
const MIN_NODES = 100;

/** The query filter of each landmark table. Tables ignore keys, so agent types that differ only in keys share one. */
export function landmarkFilters(project: Project): QueryFilter[] {
  const filterOf = (agent: AgentType) =>
    newFilter({ ...filterFor(project, agent, {}), keys: new Set(), unlocked: true });
  return [...new Map(project.agentTypes.map(filterOf).map((filter) => [filter.signature, filter])).values()];
}

/**
 * The cost from a few distant nodes to every node, with all doors open and all links two-way. Null if the graph is too
 * small to need a table, or too large for the budget.
 */
export function buildLandmarks(
  project: Project,
  scene: Scene,
  baked: BakedScene,
  filter: QueryFilter,
): LandmarkData | null {
  const space = new WalkableSpace(
    new NavScene(project, scene, { meshes: baked.meshes, links: baked.links }),
    filter,
  ).refresh();
  space.links = space.allLinks.filter(
    ({ from, to, cost }) => cost < Infinity && isOpenMeshPoint(from) && isOpenMeshPoint(to),
  );
  const graph = graphOf(space, defaultPortalLength(space));
  if (!explore(graph, budgetScaleFor(scene))) return null;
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
    isUniform: space.isUniform,
    count: columns.length,
    places: new Float64Array(order.flatMap((node) => [field[node].surface.id, x[node], y[node]])),
    costs: new Float32Array(order.flatMap((node) => columns.map((costs) => costs[node]))),
  };
}

/** Finds every node and edge, if they are within the budget. */
function explore(graph: VisibilityGraph, budgetScale: number): boolean {
  graph.makeEveryNode();
  const { count } = graph.nodes;
  if (count < MIN_NODES || count > budgetScale * BUDGET.nodes) return false;
  let edges = 0;
  for (let node = 0; node < count && edges <= budgetScale * BUDGET.edges; node++) {
    for (const visibleSet of graph.visibleFromNode(node)) edges += visibleSet.nodes.length;
  }
  return edges <= budgetScale * BUDGET.edges;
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

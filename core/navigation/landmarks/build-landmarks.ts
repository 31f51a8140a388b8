import type { BakedScene, LandmarkData } from '../../bake/mesh-data.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import { graphOf, type RouteGraph, usualGateLength } from '../graph/route-graph.ts';
import { isOpenMeshPoint } from '../ground/mesh-point.ts';
import { budgetsFor } from '../hubs/budget.ts';
import { NavScene } from '../nav-scene/nav-scene.ts';
import { newRules, type Rules, rulesFor } from '../rules.ts';
import { WalkableSpace } from '../walkable-space/walkable-space.ts';
import { costFinder } from './cost-finder.ts';

const LANDMARKS = 16;
/** For each 512 x 512 tiles: under 4 MiB, and some seconds. */
const BUDGET = { nodes: 40_000, edges: 6_000_000 };
/** A graph this small is searched as quickly without. */
const FEWEST_NODES = 100;

/** Keys make no difference to a table, so agent types that differ in nothing else share one. */
export function landmarkRules(project: Project): Rules[] {
  const rulesOf = (agent: AgentType) => newRules({ ...rulesFor(project, agent, {}), keys: new Set(), unlocked: true });
  return [...new Map(project.agentTypes.map(rulesOf).map((rules) => [rules.signature, rules])).values()];
}

/** The cost from a few far places to every node, with all doors open and all links two-way. Null if not worth having. */
export function buildLandmarks(project: Project, scene: Scene, baked: BakedScene, rules: Rules): LandmarkData | null {
  const space = new WalkableSpace(
    new NavScene(project, scene, { meshes: baked.meshes, links: baked.links }),
    rules,
  ).refresh();
  space.hops = space.allHops.filter(
    ({ from, to, cost }) => cost < Infinity && isOpenMeshPoint(from) && isOpenMeshPoint(to),
  );
  const graph = graphOf(space, usualGateLength(space));
  if (!explore(graph, budgetsFor(scene))) return null;
  const { x, y, field, count } = graph.nodes;
  const columns = costsFromLandmarks(graph);
  if (columns.some((costs) => costs.includes(Infinity))) return null;

  const order = Array.from({ length: count }, (_, node) => node).sort(
    (a, b) => field[a].surface.id - field[b].surface.id || x[a] - x[b] || y[a] - y[b],
  );
  return {
    radius: rules.radius,
    surfaces: Uint32Array.from(rules.surfaces, ({ id }) => id),
    rates: Float64Array.from(rules.rates.values(), (rate) => (rate < Infinity ? rate : 0)),
    isUniform: space.isUniform,
    count: columns.length,
    places: new Float64Array(order.flatMap((node) => [field[node].surface.id, x[node], y[node]])),
    costs: new Float32Array(order.flatMap((node) => columns.map((costs) => costs[node]))),
  };
}

/** Finds every node and edge, if they are within the budget. */
function explore(graph: RouteGraph, budgets: number): boolean {
  graph.makeEveryNode();
  const { count } = graph.nodes;
  if (count < FEWEST_NODES || count > budgets * BUDGET.nodes) return false;
  let edges = 0;
  for (let node = 0; node < count && edges <= budgets * BUDGET.edges; node++) {
    for (const view of graph.viewsOf(node)) edges += view.nodes.length;
  }
  return edges <= budgets * BUDGET.edges;
}

/** Each landmark lies as far as can be from those before. Parts of the scene that are not joined each get their own. */
function costsFromLandmarks(graph: RouteGraph): Float64Array[] {
  const parts = partsOf(graph);
  const costsFrom = costFinder(graph);
  const columns: Float64Array[] = [];
  let apart = costsFrom(parts.map(([first]) => first));
  while (columns.length < LANDMARKS) {
    const costs = costsFrom(parts.map((part) => part.reduce((far, node) => (apart[node] > apart[far] ? node : far))));
    apart = columns.push(costs) === 1 ? costs : apart.map((cost, node) => Math.min(cost, costs[node]));
  }
  return columns;
}

function partsOf({ nodes, space: { islands } }: RouteGraph): number[][] {
  const byIsland = new Map<number, number[]>();
  const parts = new Map<number, number[]>();
  for (let node = 0; node < nodes.count; node++) {
    const island = islands.ofMeshPoint(nodes.meshPointOf(node));
    const part = byIsland.get(island) ?? [...parts].find(([other]) => islands.leadsTo(island, other))?.[1] ?? [];
    if (!part.length) parts.set(island, part);
    byIsland.set(island, part);
    part.push(node);
  }
  return [...parts.values()];
}

import type { Point } from '../geometry/point.ts';
import { isOpenMeshPoint, type MeshPoint } from '../navigation/ground/mesh-point.ts';
import { pathOf } from '../navigation/search/path-of.ts';
import { RouteSearch } from '../navigation/search/route-search.ts';
import { WorkMeter } from '../navigation/search/work-meter.ts';
import type { WalkableSpace } from '../navigation/walkable-space/walkable-space.ts';
import type { Strategy } from './algorithms.ts';
import type { GroundGraph } from './graph.ts';
import { type GraphLayout, layoutOf } from './graph-layout.ts';
import { gridGraph, gridLayout, MAX_CELLS } from './grid-graph.ts';
import type { Journal } from './journal.ts';
import { patchGraph } from './patch-graph.ts';
import { sectionsAlong, trailTo } from './replay.ts';
import { type SearchResult, search, type Work } from './search.ts';
import { lengthOf, pullString } from './string-pulling.ts';

const RESOLUTIONS = { 'grid-1': 1, 'grid-2': 2, 'grid-4': 4 };

export type GraphKind = keyof typeof RESOLUTIONS | 'mesh' | 'regions' | 'refined';

export interface Experiment extends Strategy {
  graph: GraphKind;
}

/** `off-mesh`: the body cannot stand at an end. `off-grid`: it can, but no open cell lies within a straight walk. */
export type Summary = { expanded: number } & (
  | { outcome: 'found'; length: number; cost: number }
  | { outcome: 'too-large'; cells: number }
  | { outcome: Exclude<SearchResult['outcome'], 'found'> | 'off-mesh' | 'off-grid' }
);

export interface Replay {
  /** One for each graph that was searched, in turn. */
  searches: GraphLayout[];
  /** The sections of the route that are walked, with a link between each two. Empty when none was found. */
  route: Point[][];
}

export interface Run {
  summary: Summary;
  /** Built on demand, because only the run that is shown needs a replay. */
  replay(): Replay;
}

type Searched = SearchResult & { graph: GroundGraph };

const refused = (summary: Summary): Run => ({ summary, replay: () => ({ searches: [], route: [] }) });

function snapEnds(space: WalkableSpace, from: Point, to: Point): MeshPoint[][] {
  return [from, to].map((end) => space.snap(end).filter(isOpenMeshPoint));
}

/** Runs one algorithm on one graph. The walkable space must stay as it is until the work ends. */
export function* runExperiment(space: WalkableSpace, from: Point, to: Point, experiment: Experiment): Work<Run> {
  const [starts, goals] = snapEnds(space, from, to);
  if (!starts.length || !goals.length) return refused({ outcome: 'off-mesh', expanded: 0 });
  // A* must allow for links that are cheaper than walking. Greedy search need not, and a free link would make its h
  // zero.
  const minRate = experiment.algorithm === 'a-star' ? space.minRateByAnyMeans : space.minRate;
  function* searchOf(graph: GroundGraph): Work<Searched> {
    return { ...(yield* search(graph, experiment, minRate)), graph };
  }

  const kind = experiment.graph;
  if (kind === 'mesh') return runOf([yield* searchOf(patchGraph(space, starts, goals, 'polygon'))]);
  if (kind === 'regions' || kind === 'refined') {
    const regions = patchGraph(space, starts, goals, 'region');
    const coarse = yield* searchOf(regions);
    if (kind === 'regions' || coarse.outcome !== 'found') return runOf([coarse]);
    const corridor = new Set(graphNodesOfRoute(coarse.journal).map(regions.regionOf));
    return runOf([coarse, yield* searchOf(patchGraph(space, starts, goals, 'polygon', corridor))]);
  }
  const cells = gridLayout(space, RESOLUTIONS[kind]).size;
  if (cells > MAX_CELLS) return refused({ outcome: 'too-large', cells, expanded: 0 });
  const grid = gridGraph(space, starts, goals, RESOLUTIONS[kind]);
  if (!grid.starts.length || !grid.goals.length) return refused({ outcome: 'off-grid', expanded: 0 });
  return runOf([yield* searchOf(grid)]);
}

const lastTrail = (journal: Journal) => trailTo(journal, journal.expansions[journal.expansions.length - 1]);

function graphNodesOfRoute(journal: Journal): number[] {
  return lastTrail(journal).map((opening) => journal.nodes.graphNode[journal.openings.node[opening]]);
}

function withEnds(sections: Point[][], start: Point, goal: Point): Point[][] {
  sections[0].unshift(start);
  sections[sections.length - 1].push(goal);
  return sections;
}

function runOf(searches: Searched[]): Run {
  const { outcome, graph, journal } = searches[searches.length - 1];
  const expanded = searches.reduce((sum, each) => sum + each.journal.expansions.length, 0);
  const layouts = () => searches.map((each) => layoutOf(each.graph, each.journal));
  if (outcome !== 'found')
    return { summary: { outcome, expanded }, replay: () => ({ searches: layouts(), route: [] }) };

  const [trail, nodes] = [lastTrail(journal), graphNodesOfRoute(journal)];
  const [start] = graph.starts.filter(({ node }) => node === nodes[0]);
  const [goal] = graph.goals.filter(({ node }) => node === nodes[nodes.length - 1]);
  const { route, saving } =
    graph.noun === 'polygon'
      ? pullString(graph, nodes, start.end, goal.end)
      : { route: withEnds(sectionsAlong(journal, trail), start.end, goal.end), saving: 0 };
  const length = route.reduce((sum, section) => sum + lengthOf(section), 0);
  const cost = journal.openings.g[trail[trail.length - 1]] + goal.cost - saving;
  return { summary: { outcome, expanded, length, cost }, replay: () => ({ searches: layouts(), route }) };
}

const OWN_EXPANSIONS_PER_PAUSE = 64;

/** Runs the search that `findPath` uses, and summarises it like an experiment. */
export function* runOwnSearch(space: WalkableSpace, from: Point, to: Point): Work<{ summary: Summary }> {
  const [starts, ends] = snapEnds(space, from, to);
  if (!starts.length || !ends.length) return { summary: { outcome: 'off-mesh', expanded: 0 } };
  const goals = ends.filter((end) => space.connects(starts, end));
  if (!goals.length) return { summary: { outcome: 'no-route', expanded: 0 } };
  const meter = new WorkMeter();
  const own = new RouteSearch(space, starts, goals, meter);
  while (!own.advance(meter.spent + OWN_EXPANSIONS_PER_PAUSE)) yield;
  const { route, expanded } = own;
  if (!route) return { summary: { outcome: 'no-route', expanded } };
  const { length, cost } = pathOf(space, route, 'complete');
  return { summary: { outcome: 'found', expanded, length, cost } };
}

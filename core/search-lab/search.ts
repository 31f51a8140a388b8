import FlatQueue from 'flatqueue';
import type { Point } from '../geometry/point.ts';
import { checkStrategy, HEURISTICS, RANKS, type Strategy, usesHeuristic } from './algorithms.ts';
import type { Crossing, SearchGraph } from './graph.ts';
import { Journal, NEVER, NONE } from './journal.ts';

/** Work that pauses now and then, so that its caller can spread it over time or drop it. */
export type Work<Result> = Generator<void, Result>;

export interface SearchResult {
  /** `too-deep` when the depth limit held a move back, and `too-long` when the journal filled up. */
  outcome: 'found' | 'no-route' | 'too-deep' | 'too-long';
  journal: Journal;
}

/** Bounds a search's memory and time. */
const MOST_OPENINGS = 1_000_000;
const EXPANSIONS_A_PAUSE = 256;
/** Ranks this close differ only by rounding. */
const SAME_RANK = 1e-9;

/**
 * Searches from the graph's starts to its goals, and notes every step.
 * `leastRate` is the least that a map unit can cost, which turns the heuristic's distance into a cost.
 */
export function* search(
  graph: SearchGraph,
  strategy: Strategy,
  leastRate: number,
  mostOpenings = MOST_OPENINGS,
): Work<SearchResult> {
  checkStrategy(strategy);
  const { depthLimit } = strategy;
  const rankOf = RANKS[strategy.algorithm];
  const estimate = estimator(graph, strategy, leastRate);
  const goals = new Set(graph.goals.map(({ node }) => node));
  const journal = new Journal();
  const { nodes, openings } = journal;
  const queue = new FlatQueue<number>();
  /** By graph node: its number in the journal, plus one. */
  const met = new Int32Array(graph.size);
  /**
   * With no limit every depth is zero, so a closed node stays closed. With one, a way in fewer moves opens it again:
   * otherwise a roundabout first visit could hide a route that is within the limit.
   */
  const depths: number[] = [];
  const closedDepths: number[] = [];
  let parent = NONE;
  let wasHeldBack = false;

  function offer(graphNode: number, cost: number, crossing?: Crossing): void {
    const g = parent === NONE ? cost : openings.g[parent] + cost;
    const depth = parent === NONE || depthLimit === null ? 0 : depths[parent] + 1;
    let node = met[graphNode] - 1;
    if (node !== NONE && closedDepths[node] <= depth) return;
    if (depthLimit !== null && depth > depthLimit) {
      wasHeldBack = true;
      return;
    }
    if (node === NONE) {
      const place = graph.placeOf(graphNode);
      node = journal.meet(graphNode, place, estimate(place));
      met[graphNode] = node + 1;
      closedDepths.push(NEVER);
    }
    const rank = rankOf(g, nodes.h[node], openings.g.length, journal.expansions.length);
    const rival = nodes.lastOpening[node];
    const isBeaten =
      rival !== NONE && rankOf(openings.g[rival], nodes.h[node], rival, openings.step[rival]) <= rank + SAME_RANK;
    if (isBeaten && depths[rival] <= depth) return;
    queue.push(journal.open(node, g, parent, crossing), rank);
    depths.push(depth);
  }

  for (const { node, cost } of graph.starts) offer(node, cost);
  for (let opening = queue.pop(); opening !== undefined; opening = queue.pop()) {
    const node = openings.node[opening];
    if (closedDepths[node] <= depths[opening]) continue;
    if (depths.length >= mostOpenings) return { outcome: 'too-long', journal };
    closedDepths[node] = depths[opening];
    journal.close(opening);
    if (goals.has(nodes.graphNode[node])) return { outcome: 'found', journal };
    parent = opening;
    graph.forEachMove(nodes.graphNode[node], offer);
    if (journal.expansions.length % EXPANSIONS_A_PAUSE === 0) yield;
  }
  return { outcome: wasHeldBack ? 'too-deep' : 'no-route', journal };
}

function estimator(graph: SearchGraph, { algorithm, heuristic, weight }: Strategy, leastRate: number) {
  if (!usesHeuristic(algorithm)) return () => 0;
  const scale = leastRate * (algorithm === 'a-star' ? weight : 1);
  const measure = HEURISTICS[heuristic];
  const goals = graph.goals.map(({ node }) => graph.placeOf(node));
  return ({ x, y }: Point) => {
    let least = goals.length ? Infinity : 0;
    for (const goal of goals) least = Math.min(least, measure(Math.abs(goal.x - x), Math.abs(goal.y - y)));
    return scale * least;
  };
}

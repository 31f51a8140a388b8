import FlatQueue from 'flatqueue';
import type { Point } from '../geometry/point.ts';
import { checkStrategy, HEURISTICS, RANKS, type Strategy, usesHeuristic } from './algorithms.ts';
import type { SearchGraph, Transition } from './graph.ts';
import { Journal, NEVER, NONE } from './journal.ts';

/** A computation that pauses regularly, so that its caller can spread it over time or cancel it. */
export type Work<Result> = Generator<void, Result>;

export interface SearchResult {
  /** `too-deep` if the depth limit prevented a move, and `too-long` if the journal became full. */
  outcome: 'found' | 'no-route' | 'too-deep' | 'too-long';
  journal: Journal;
}

/** Bounds a search's memory and time. */
const MAX_OPENINGS = 1_000_000;
const EXPANSIONS_PER_PAUSE = 256;
/** Ranks this close differ only by rounding. */
const SAME_RANK = 1e-9;

/**
 * Searches from the graph's starts to its goals, and records every step.
 * `minRate` is the least that a map unit can cost, which turns the heuristic's distance into a cost.
 */
export function* search(
  graph: SearchGraph,
  strategy: Strategy,
  minRate: number,
  maxOpenings = MAX_OPENINGS,
): Work<SearchResult> {
  checkStrategy(strategy);
  const { depthLimit } = strategy;
  const rankOf = RANKS[strategy.algorithm];
  const estimate = estimator(graph, strategy, minRate);
  const goals = new Set(graph.goals.map(({ node }) => node));
  const journal = new Journal();
  const { nodes, openings } = journal;
  const queue = new FlatQueue<number>();
  /** By graph node: its number in the journal, plus one. */
  const journalNodes = new Int32Array(graph.size);
  /**
   * With no limit, every depth is zero, so a closed node stays closed. With a limit, a path with fewer moves reopens
   * the node. Otherwise a long first path to it could hide a route that is within the limit.
   */
  const depths: number[] = [];
  const closedDepths: number[] = [];
  let parent = NONE;
  let hitDepthLimit = false;

  function offer(graphNode: number, cost: number, transition?: Transition): void {
    const g = parent === NONE ? cost : openings.g[parent] + cost;
    const depth = parent === NONE || depthLimit === null ? 0 : depths[parent] + 1;
    let node = journalNodes[graphNode] - 1;
    if (node !== NONE && closedDepths[node] <= depth) return;
    if (depthLimit !== null && depth > depthLimit) {
      hitDepthLimit = true;
      return;
    }
    if (node === NONE) {
      const position = graph.positionOf(graphNode);
      node = journal.addNode(graphNode, position, estimate(position));
      journalNodes[graphNode] = node + 1;
      closedDepths.push(NEVER);
    }
    const rank = rankOf(g, nodes.h[node], openings.g.length, journal.expansions.length);
    const rival = nodes.lastOpening[node];
    const isBeaten =
      rival !== NONE && rankOf(openings.g[rival], nodes.h[node], rival, openings.step[rival]) <= rank + SAME_RANK;
    if (isBeaten && depths[rival] <= depth) return;
    queue.push(journal.open(node, g, parent, transition), rank);
    depths.push(depth);
  }

  for (const { node, cost } of graph.starts) offer(node, cost);
  for (let opening = queue.pop(); opening !== undefined; opening = queue.pop()) {
    const node = openings.node[opening];
    if (closedDepths[node] <= depths[opening]) continue;
    if (depths.length >= maxOpenings) return { outcome: 'too-long', journal };
    closedDepths[node] = depths[opening];
    journal.close(opening);
    if (goals.has(nodes.graphNode[node])) return { outcome: 'found', journal };
    parent = opening;
    graph.forEachMove(nodes.graphNode[node], offer);
    if (journal.expansions.length % EXPANSIONS_PER_PAUSE === 0) yield;
  }
  return { outcome: hitDepthLimit ? 'too-deep' : 'no-route', journal };
}

function estimator(graph: SearchGraph, { algorithm, heuristic, weight }: Strategy, minRate: number) {
  if (!usesHeuristic(algorithm)) return () => 0;
  const scale = minRate * (algorithm === 'a-star' ? weight : 1);
  const measure = HEURISTICS[heuristic];
  const goals = graph.goals.map(({ node }) => graph.positionOf(node));
  return ({ x, y }: Point) => {
    let least = goals.length ? Infinity : 0;
    for (const goal of goals) least = Math.min(least, measure(Math.abs(goal.x - x), Math.abs(goal.y - y)));
    return scale * least;
  };
}

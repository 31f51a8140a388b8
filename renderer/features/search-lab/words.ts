// The search lab's labels and explanations.
import type { Algorithm, Heuristic } from '../../../core/search-lab/algorithms.ts';
import type { Experiment, GraphKind, Summary } from '../../../core/search-lab/experiment.ts';
import { MAX_CELLS } from '../../../core/search-lab/grid-graph.ts';
import { formatCount } from '../../ui/format.ts';

interface Choice<Value> {
  value: Value;
  label: string;
}

export const GRAPH_OPTIONS: readonly Choice<GraphKind>[] = [
  { value: 'grid-1', label: 'Grid 1×' },
  { value: 'grid-2', label: 'Grid 2×' },
  { value: 'grid-4', label: 'Grid 4×' },
  { value: 'mesh', label: 'Mesh' },
  { value: 'regions', label: 'Regions' },
  { value: 'refined', label: 'Region-first' },
];

export const ALGORITHM_OPTIONS: readonly Choice<Algorithm>[] = [
  { value: 'depth-first', label: 'Depth-first' },
  { value: 'breadth-first', label: 'Breadth-first' },
  { value: 'dijkstra', label: 'Dijkstra' },
  { value: 'greedy', label: 'Greedy' },
  { value: 'a-star', label: 'A*' },
];

export const HEURISTIC_OPTIONS: readonly Choice<Heuristic>[] = [
  { value: 'manhattan', label: 'Manhattan' },
  { value: 'diagonal', label: 'Diagonal' },
  { value: 'euclidean', label: 'Euclidean' },
];

/** Explains which node the search expands next, and the effect of that choice. */
export function describeSearch({ algorithm, heuristic, weight, graph }: Experiment): string {
  if (algorithm === 'depth-first') return 'Takes the newest open node. It finds some route, seldom a good one.';
  if (algorithm === 'breadth-first') return 'Takes the oldest open node. Fewest moves, whatever they cost.';
  if (algorithm === 'dijkstra') return 'Takes the least g. It looks all round for the cheapest way.';
  if (algorithm === 'greedy') return 'Takes the least h. Quick in the open, but walls and costs mislead it.';
  const mayOverestimate = heuristic === 'manhattan' || (heuristic === 'diagonal' && !graph.startsWith('grid'));
  if (weight > 1) return 'Takes the least g + h. A weight over 1 trades cost for speed.';
  if (weight < 1) return 'Takes the least g + h. A weight under 1 leans towards Dijkstra.';
  if (mayOverestimate) return 'Takes the least g + h. This h can overshoot, and miss the cheapest.';
  return 'Takes the least g + h. The cheapest way, with less searching.';
}

type Failure = Exclude<Summary, { outcome: 'found' }>;

export const FAILURE_NAMES: Record<Failure['outcome'], string> = {
  'no-route': 'No route',
  'too-deep': 'Depth limit reached',
  'too-long': 'Search too long',
  'too-large': 'Grid too large',
  'off-mesh': 'Off the mesh',
  'off-grid': 'Off the grid',
};

export function explainFailure(failure: Failure): string {
  switch (failure.outcome) {
    case 'no-route':
      return 'The open nodes ran out before the goal.';
    case 'too-deep':
      return 'No route is within that many moves.';
    case 'too-long':
      return 'It filled the replay. Choose a coarser graph.';
    case 'too-large':
      return `It has ${formatCount(failure.cells)} cells, and the limit is ${formatCount(MAX_CELLS)}. Choose a coarser graph.`;
    case 'off-mesh':
      return 'This body cannot stand at one of the ends.';
    case 'off-grid':
      return 'No open cell lies near one of the ends. Choose a finer grid.';
  }
}

export const formatScore = (score: number) => score.toFixed(score < 1000 ? 1 : 0);
